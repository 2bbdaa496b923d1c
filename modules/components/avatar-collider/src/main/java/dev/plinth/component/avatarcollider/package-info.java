/** Lets rays and triggers find remote players. */
@NullMarked
package dev.plinth.component.avatarcollider;

import org.jspecify.annotations.NullMarked;
