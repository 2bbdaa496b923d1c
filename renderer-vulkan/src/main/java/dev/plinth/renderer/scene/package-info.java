/** What the passes of a frame share: its camera, its quality and the textures on the device. */
@NullMarked
package dev.plinth.renderer.scene;

import org.jspecify.annotations.NullMarked;
