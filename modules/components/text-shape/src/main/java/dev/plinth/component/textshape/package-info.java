/** The SDK's TextShape component. */
@NullMarked
package dev.plinth.component.textshape;

import org.jspecify.annotations.NullMarked;
