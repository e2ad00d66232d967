// Below the water line it shows the mirror image of what is above, in waves that widen towards the viewer.
uniform float shore;

vec4 shade(vec2 uv) {
    float depth = uv.y - shore;
    if (depth < 0.0) {
        return texel(uv);
    }
    float wave = sin(9.0 / (depth + 0.12) + time * 3.0) * depth * 16.0 / size.x;
    vec3 mirrored = texel(vec2(clamp(uv.x + wave, 0.01, 0.99), shore - depth * 1.4)).rgb;
    return vec4(mix(mirrored, vec3(0.10, 0.25, 0.40), 0.25 + depth), 1.0);
}
