package dev.plinth.component.material;

import decentraland.common.Colors.Color3;
import decentraland.common.Colors.Color4;
import dev.plinth.api.render.Color;

/** The SDK's colours are sRGB, as the Unity explorer reads them; the renderer's are linear. */
final class Colors {
    /** Far past white, and small enough that no product of them overflows a shader's floats. */
    static final float BRIGHTEST = 1000;

    private Colors() {}

    static Color linear(Color4 color) {
        float alpha = Float.isNaN(color.getA()) ? 1 : Math.clamp(color.getA(), 0, 1);
        return new Color(linear(color.getR()), linear(color.getG()), linear(color.getB()), alpha);
    }

    static Color linear(Color3 color) {
        return new Color(linear(color.getR()), linear(color.getG()), linear(color.getB()), 1);
    }

    static Color scaled(Color color, float factor) {
        return new Color(color.r() * factor, color.g() * factor, color.b() * factor, color.a());
    }

    private static float linear(float encoded) {
        if (!(encoded > 0)) {
            return 0;
        }
        double light =
                encoded <= 0.04045 ? encoded / 12.92 : Math.pow((encoded + 0.055) / 1.055, 2.4);
        return (float) Math.min(light, BRIGHTEST);
    }
}
