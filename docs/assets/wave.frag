uniform float strength;

vec4 shade(vec2 uv) {
    return texel(uv + vec2(sin(uv.y * 20.0 + time * 4.0) * strength / size.x, 0.0));
}
