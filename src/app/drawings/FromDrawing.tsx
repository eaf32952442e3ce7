import { DraftingCompass, Image } from "lucide-react";
import { lazy, type ReactElement, useState } from "react";
import { FileButton } from "../ui/FileButton.tsx";
import { LazyDialog } from "../ui/modal.tsx";
import "./drawings.css";

const DxfDialog = lazy(() => import("./dxf/DxfDialog.tsx"));
const PictureDialog = lazy(() => import("./picture/PictureDialog.tsx"));

export const PICTURE_FILES = ".pdf,application/pdf,image/*";

/** The ways to start a plan from the venue's own drawing. */
export function FromDrawing(): ReactElement {
  const [chosen, setChosen] = useState<{ file: File; Open: typeof DxfDialog }>();
  return (
    <section className="from-drawing" aria-label="Start from a drawing">
      <p>
        <b>Have the venue’s drawing?</b> Start from that, or type the room’s size below.
      </p>
      <FileButton
        icon={DraftingCompass}
        label="Import a DXF"
        accept=".dxf,.dwg"
        onFile={(file) => setChosen({ file, Open: DxfDialog })}
      />
      <FileButton
        icon={Image}
        label="Trace a PDF or photo"
        accept={PICTURE_FILES}
        onFile={(file) => setChosen({ file, Open: PictureDialog })}
      />
      <LazyDialog>{chosen && <chosen.Open file={chosen.file} onClose={() => setChosen(undefined)} />}</LazyDialog>
    </section>
  );
}
