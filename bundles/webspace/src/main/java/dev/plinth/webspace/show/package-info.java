/**
 * Projects a live world into a scene that has no script. Frame thread, unless a type says
 * otherwise.
 */
@NullMarked
package dev.plinth.webspace.show;

import org.jspecify.annotations.NullMarked;
