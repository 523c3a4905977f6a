const alias = (name: string, fallback: string) => `var(--dsw-alias-${name}, ${fallback})`;

/** DSH's colours as CSS values, which follow its theme. Each has a stand-in for a version that renames it. */
export const theme = {
  text: alias('label-primary', 'CanvasText'),
  textSecondary: alias('label-secondary', 'GrayText'),
  textTertiary: alias('label-tertiary', 'GrayText'),
  raisedSurface: alias('bg-layer-2', 'Canvas'),
  codeSurface: alias('markdown-code-block', '#8881'),
  backdrop: alias('bg-mask-1', '#0006'),
  hover: alias('interactive-bg-hover', '#8882'),
  border: alias('border-l2', '#8884'),
  button: alias('button-primary-fill', 'CanvasText'),
  buttonText: alias('label-primary-foreground', 'Canvas'),
  green: alias('state-success-primary', '#22a55e'),
  red: alias('state-error-primary', '#e5484d'),
  amber: alias('state-warn-primary', '#d98a0b'),
  blue: alias('state-business-primary', '#4176e6'),
} as const;
