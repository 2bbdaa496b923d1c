/** The CameraModeArea component. */
@NullMarked
package dev.plinth.component.cameramodearea;

import org.jspecify.annotations.NullMarked;
