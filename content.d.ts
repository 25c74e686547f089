/** The files in `data/` and `scenarios/`, checked and compiled. */
declare module 'virtual:foxglow/content' {
  const content: import('foxglow').Content;
  export default content;
}

/** The files in `data/<name>/` and `scenarios/<name>/`, checked and compiled. */
declare module 'virtual:foxglow/content/*' {
  const content: import('foxglow').Content;
  export default content;
}
