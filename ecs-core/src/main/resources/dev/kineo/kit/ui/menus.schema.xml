<?xml version="1.0" encoding="UTF-8"?>
<!-- What the page of options needs to list a game's controls. -->
<machine>
  <extend id="effects">
    <add name="List controls" id="listControls" changes="" says="list the controls" about="Gives the object a child of the kind rebind-row for each of the scene's controls, and two for an axis."/>
    <add name="Reset controls" id="resetControls" changes="" says="reset the controls" about="Forgets the player's choices for all of the scene's controls."/>
  </extend>

  <function id="controlCount" reads=""/>
</machine>
