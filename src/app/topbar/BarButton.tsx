import type { ComponentProps, ReactElement } from "react";
import { Button } from "../ui/Button.tsx";

/** An icon with its word: side by side on a wide screen, and one above the other on a narrow one. */
export const BarButton = ({ className = "", ...rest }: ComponentProps<typeof Button>): ReactElement => (
  <Button variant="quiet" className={`bar-button ${className}`} {...rest} />
);
