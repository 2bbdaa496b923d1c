package dev.plinth.component.material;

import decentraland.common.Colors.Color3;
import decentraland.common.Colors.Color4;
import dev.plinth.api.render.Color;

/** The SDK's colours are sRGB, as the Unity explorer reads them; the renderer's are linear. */
final class Colors {
    static final float BRIGHTEST = Color.BRIGHTEST;

    private Colors() {}

    static Color linear(Color4 color) {
        return Color.ofSrgb(color.getR(), color.getG(), color.getB(), color.getA());
    }

    static Color linear(Color3 color) {
        return Color.ofSrgb(color.getR(), color.getG(), color.getB(), 1);
    }

    static Color scaled(Color color, float factor) {
        return new Color(color.r() * factor, color.g() * factor, color.b() * factor, color.a());
    }
}
