import { Trash2 } from "lucide-react";
import type { ReactElement } from "react";
import { withFields } from "../../commands/command.ts";
import { formatLength, type Units } from "../../geometry/length.ts";
import { itemsOf } from "../../plan/plan.ts";
import type { Stock } from "../../plan/venue.ts";
import { FURNITURE } from "../editor/catalogue/furniture.ts";
import { compareNames } from "../editor/words.ts";
import { edit, useApp } from "../store.ts";
import { IconButton } from "../ui/Button.tsx";
import { SelectField } from "../ui/Field.tsx";
import { CountField } from "../ui/fields/NumberField.tsx";

type Lot = NonNullable<Stock["tables"]>[number];
type Size = Omit<Lot, "count">;

const MOST = 1_000_000;

/** A new line of stock starts at this many. */
const USUAL_COUNT = 10;

const sizeName = ({ width, depth }: Size, units: Units): string =>
  depth
    ? `Tables of ${formatLength(width, units)} × ${formatLength(depth, units)}`
    : `Rounds of ${formatLength(width, units)}`;

export function StockList(): ReactElement {
  const plan = useApp((state) => state.plan);
  const { venue = {}, units = "metric" } = plan;
  const { tables = [], chairs } = venue.stock ?? {};
  const set = (fields: Record<string, unknown>): void => {
    const stock = withFields(venue.stock ?? {}, fields);
    edit(
      [{ type: "settings", venue: withFields(venue, { stock: Object.keys(stock).length > 0 ? stock : null }) }],
      "Change the stock",
    );
  };
  const setTables = (lots: Lot[]): void => set({ tables: lots.length > 0 ? lots : null });
  const known = itemsOf(
    { items: [...plan.items, ...FURNITURE.flatMap(({ entries }) => entries.flatMap(({ items }) => items))] },
    "table",
  );
  const sizes = new Map(
    known.map((table): [string, Size] => [
      sizeName(table, units),
      { width: table.width, ...("depth" in table && { depth: table.depth }) },
    ]),
  );
  for (const lot of tables) sizes.delete(sizeName(lot, units));
  const add = (size?: Size): void => size && setTables([...tables, { ...size, count: USUAL_COUNT }]);
  return (
    <div className="field-grid">
      <p className="wide soft">
        Layouts use no more than the venue has. Once any table is listed, only the listed sizes are used. To list a size
        of your own, put one on the plan first.
      </p>
      <CountField
        label="Chairs"
        placeholder="No limit"
        min={0}
        max={MOST}
        value={chairs}
        onCommit={(count) => set({ chairs: count })}
        onClear={() => set({ chairs: null })}
      />
      <SelectField label="Add a size of table" value="" onChange={({ target }) => add(sizes.get(target.value))}>
        <option value="">Choose a size</option>
        {[...sizes.keys()].sort(compareNames).map((name) => (
          <option key={name}>{name}</option>
        ))}
      </SelectField>
      {tables.map((lot) => (
        <div key={sizeName(lot, units)} className="stock-lot">
          <CountField
            label={sizeName(lot, units)}
            min={0}
            max={MOST}
            value={lot.count}
            onCommit={(count) => setTables(tables.map((one) => (one === lot ? { ...lot, count } : one)))}
          />
          <IconButton
            icon={Trash2}
            label={`Remove ${sizeName(lot, units)}`}
            onClick={() => setTables(tables.filter((one) => one !== lot))}
          />
        </div>
      ))}
    </div>
  );
}
