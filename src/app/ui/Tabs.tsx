import { Tabs as Radix } from "radix-ui";
import type { ReactElement, ReactNode } from "react";
import "./tabs.css";

export interface Tab<T> {
  id: T;
  label: ReactNode;
  content: ReactNode;
}

interface TabsProps<T extends string> {
  /** Names the row of tabs for screen readers. */
  label: string;
  tabs: Tab<T>[];
  value: T;
  onChange(id: T): void;
}

/** Fills a flex column. Only the chosen tab's content is mounted, itself in a flex column. */
export function Tabs<T extends string>({ label, tabs, value, onChange }: TabsProps<T>): ReactElement {
  return (
    <Radix.Root className="tabs" value={value} onValueChange={(id) => onChange(id as T)}>
      <Radix.List className="tab-list" aria-label={label}>
        {tabs.map((tab) => (
          <Radix.Trigger key={tab.id} className="tab" value={tab.id}>
            {tab.label}
          </Radix.Trigger>
        ))}
      </Radix.List>
      {tabs.map((tab) => (
        <Radix.Content key={tab.id} className="tab-content" value={tab.id}>
          {tab.content}
        </Radix.Content>
      ))}
    </Radix.Root>
  );
}
