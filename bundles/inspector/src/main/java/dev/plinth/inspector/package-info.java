/** The inspector: a web page and a JSON API on loopback. */
@NullMarked
package dev.plinth.inspector;

import org.jspecify.annotations.NullMarked;
