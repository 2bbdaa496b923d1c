/** The module through which a scene exchanges its components with the engine. */
@NullMarked
package dev.plinth.system.engineapi;

import org.jspecify.annotations.NullMarked;
