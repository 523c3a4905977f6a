/** A path on one line. If it is too long it loses its start, since its end says most. */
export function FilePath({ path }: { readonly path: string }) {
  return (
    <span className="agy-path" title={path}>
      <bdi dir="ltr">{path}</bdi>
    </span>
  );
}
