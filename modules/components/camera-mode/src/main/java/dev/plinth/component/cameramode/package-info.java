/** The CameraMode component. */
@NullMarked
package dev.plinth.component.cameramode;

import org.jspecify.annotations.NullMarked;
