/** The PhysicsCombinedForce component. */
@NullMarked
package dev.plinth.component.physicscombinedforce;

import org.jspecify.annotations.NullMarked;
