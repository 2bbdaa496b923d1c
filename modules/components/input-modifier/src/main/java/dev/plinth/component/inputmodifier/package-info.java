/** The InputModifier component. */
@NullMarked
package dev.plinth.component.inputmodifier;

import org.jspecify.annotations.NullMarked;
