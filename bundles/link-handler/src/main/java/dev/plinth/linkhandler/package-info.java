/** Registers Plinth for decentraland:// links. */
@NullMarked
package dev.plinth.linkhandler;

import org.jspecify.annotations.NullMarked;
