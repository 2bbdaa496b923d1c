/** The EngineInfo component. */
@NullMarked
package dev.plinth.component.engineinfo;

import org.jspecify.annotations.NullMarked;
