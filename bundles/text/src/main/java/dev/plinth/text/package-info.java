/** The typesetter: tags, fonts, shaping, lines, and the glyphs' distance fields. */
@NullMarked
package dev.plinth.text;

import org.jspecify.annotations.NullMarked;
