/** LightSource: point and spot lights. */
@NullMarked
package dev.plinth.component.lightsource;

import org.jspecify.annotations.NullMarked;
