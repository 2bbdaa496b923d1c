/** The PrimaryPointerInfo component. */
@NullMarked
package dev.plinth.component.primarypointerinfo;

import org.jspecify.annotations.NullMarked;
