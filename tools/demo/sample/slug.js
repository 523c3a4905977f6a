/** A title as it stands in an address: "Hello, World" becomes "hello-world". */
export function slug(title) {
  return title.toLowerCase().replace(/\W+/, '-');
}
