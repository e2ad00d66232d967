<?xml version="1.0" encoding="UTF-8"?>
<!-- Tile maps. -->
<machine>
  <extend id="effects">
    <add name="Set tile" id="setTile" of="obj" changes="@tileEdits tileEdits" says="set the tile of {obj} at {x}, {y} to {tile}" about="Changes one cell of a tile layer, in that object's map alone.">
      <property name="Layer" id="obj" type="obj_id" required="1" about="A tile layer of a map, as level/ground."/>
      <property name="X" id="x" type="float" required="1" expr="1" unit="px" about="A point of the cell, in pixels to the right of the map's corner."/>
      <property name="Y" id="y" type="float" required="1" expr="1" unit="px" about="The same, in pixels down."/>
      <property name="Tile" id="tile" type="int" min="0" required="1" expr="1" about="Tiled's global id; 0 empties the cell."/>
    </add>
  </extend>

  <function id="tile" type="obj_id" reads="@tileEdits"/>
</machine>
