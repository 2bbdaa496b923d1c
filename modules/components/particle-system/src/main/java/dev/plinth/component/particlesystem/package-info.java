/** The SDK's ParticleSystem component. */
@NullMarked
package dev.plinth.component.particlesystem;

import org.jspecify.annotations.NullMarked;
