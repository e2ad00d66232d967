<?xml version="1.0" encoding="UTF-8"?>
<!-- The section that this demo adds to the scene format. dev.kineo.demo.Harbour turns it into a component. -->
<machine name="Harbour">
  <add name="Sea swell" id="sea-swell" about="The object rises, falls and rolls with the waves.">
    <property name="Height" id="height" type="float" value="3" about="Pixels from rest to the crest."/>
    <property name="Roll" id="roll" type="float" value="4" about="Degrees to either side."/>
    <property name="Period" id="period" type="float" value="3000" positive="1" about="Milliseconds from crest to crest."/>
  </add>
</machine>
