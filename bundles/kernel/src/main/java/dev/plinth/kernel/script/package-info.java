/** Runs a scene's script on a thread of its own, and carries its calls to modules and back. */
@NullMarked
package dev.plinth.kernel.script;

import org.jspecify.annotations.NullMarked;
