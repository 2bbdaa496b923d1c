/** Builds the meshes and materials that a world's objects and its terrain are made of. */
@NullMarked
package dev.plinth.webspace.mesh;

import org.jspecify.annotations.NullMarked;
