import { CircleX, FileDown } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import { Notice } from "../ui/Notice.tsx";
import type { Previewed } from "./job.ts";

function FirstPage({ png }: { png: Uint8Array<ArrayBuffer> }): ReactElement {
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    const made = URL.createObjectURL(new Blob([png], { type: "image/png" }));
    setAddress(made);
    return () => URL.revokeObjectURL(made);
  }, [png]);
  return <img src={address} alt="The first page" />;
}

export function Preview({ file, refusal }: { file?: Previewed; refusal?: string }): ReactElement {
  return (
    <div className="export-preview">
      {refusal && (
        <Notice tone="fail" icon={CircleX} title="This cannot be made">
          <p>{refusal}</p>
        </Notice>
      )}
      {!file && !refusal && <progress aria-label="Making the file" />}
      {file?.preview && <FirstPage png={file.preview} />}
      {file && !file.preview && (
        <p className="export-file soft">
          <FileDown aria-hidden />
          {file.fileName}
        </p>
      )}
    </div>
  );
}
