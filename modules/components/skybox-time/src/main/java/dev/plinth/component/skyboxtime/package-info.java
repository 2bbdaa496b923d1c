/** SkyboxTime, and the time of day where no scene sets it. */
@NullMarked
package dev.plinth.component.skyboxtime;

import org.jspecify.annotations.NullMarked;
