/** What content files may ask for. Each is checked before the memory for it is taken. */
export const limits = {
  /** Bytes in one file. */
  fileBytes: 64 * 1024 * 1024,
  /** Pixels along one side of an image. */
  imageSide: 8192,
  /** Cells along one side of a layer. */
  layerSide: 4096,
  /** Depth of JSON values and XML elements. */
  nesting: 64,
  /** Lists, objects and texts in one JSON file. The largest LDtk project that fits a file has under five million. */
  jsonValues: 6_000_000,
  /** Different tiles in one layer, where each flip of a tile counts. A cell has 16 bits. */
  layerTiles: 65_535,
  /** Frames in one sprite or animation. */
  frames: 65_535,
  /** Pixels in all the imported art of one game. */
  artPixels: 4 * 8192 * 8192,
  /** Pixels in all the frames, cels and tiles of one Aseprite file. */
  asepritePixels: 2 * 8192 * 8192,
  /** Cels and other chunks in one Aseprite file; frames in all its tags; frames in all its slices. */
  asepriteParts: 1_000_000,
  /** Members of one of Tiled's custom classes, with those of the classes inside it. */
  classMembers: 4096,
  /** Cells in all the imported layers of one game. */
  cells: 16 * 4096 * 4096,
} as const;
