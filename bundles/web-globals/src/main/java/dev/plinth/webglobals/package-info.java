/** The web's globals for scenes: a script that defines them, and the module that it calls. */
@NullMarked
package dev.plinth.webglobals;

import org.jspecify.annotations.NullMarked;
