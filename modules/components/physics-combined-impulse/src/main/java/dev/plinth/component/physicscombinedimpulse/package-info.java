/** The PhysicsCombinedImpulse component. */
@NullMarked
package dev.plinth.component.physicscombinedimpulse;

import org.jspecify.annotations.NullMarked;
