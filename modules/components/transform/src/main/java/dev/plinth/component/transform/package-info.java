/** The Transform component. */
@NullMarked
package dev.plinth.component.transform;

import org.jspecify.annotations.NullMarked;
