/** The editor's place in the engine: its controls, its panels, and its tie to the open world. */
@NullMarked
package dev.plinth.webspace.studio;

import org.jspecify.annotations.NullMarked;
