/** Voxel models: their two file formats, their grid, and its smoothed surface. */
@NullMarked
package dev.plinth.webspace.voxel;

import org.jspecify.annotations.NullMarked;
