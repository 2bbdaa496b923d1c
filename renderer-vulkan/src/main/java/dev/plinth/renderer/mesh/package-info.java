/** The drawables that are kept on the device, and the batches that they are drawn in. */
@NullMarked
package dev.plinth.renderer.mesh;

import org.jspecify.annotations.NullMarked;
