/** The VisibilityComponent. */
@NullMarked
package dev.plinth.component.visibility;

import org.jspecify.annotations.NullMarked;
