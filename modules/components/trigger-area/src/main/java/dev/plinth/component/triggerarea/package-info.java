/** The TriggerArea and TriggerAreaResult components. */
@NullMarked
package dev.plinth.component.triggerarea;

import org.jspecify.annotations.NullMarked;
