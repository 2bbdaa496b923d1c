/** The Billboard component. */
@NullMarked
package dev.plinth.component.billboard;

import org.jspecify.annotations.NullMarked;
