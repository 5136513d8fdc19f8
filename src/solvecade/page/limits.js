// The limits that the page applies before it sends anything. Each is the same as one in Python.

/** From server/limits.py. */
export const MESSAGE_BYTES = 512 * 1024;

/** From app/links.py. */
export const LONGEST_ADDRESS = 5000;

/** From mosaic/pictures.py. */
export const LARGEST_FILE = 50 << 20;
export const MOST_PIXELS = 80e6;
