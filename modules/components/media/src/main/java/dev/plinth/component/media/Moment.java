package dev.plinth.component.media;

/**
 * What one frame means to a scene's media.
 *
 * @param elapsed since the scene's last frame. Unlike the frame's own delta it has no cap, since a
 *     device plays on through a stall
 * @param expected until the next frame
 * @param near whether the player is in the scene or a parcel away, so that its media are loaded
 * @param audible whether the player is in the scene, or left it a moment ago
 */
record Moment(double elapsed, double expected, boolean near, boolean audible) {}
