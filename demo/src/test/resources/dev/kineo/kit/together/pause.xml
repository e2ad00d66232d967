<scene w="640" h="480">
  <obj> <key name="p"> <back/> </key> </obj>
</scene>
