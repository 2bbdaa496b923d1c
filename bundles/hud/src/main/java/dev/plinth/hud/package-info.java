/** The window's own interface. It uses only kernel-api, so a bundle of yours can replace it. */
@NullMarked
package dev.plinth.hud;

import org.jspecify.annotations.NullMarked;
