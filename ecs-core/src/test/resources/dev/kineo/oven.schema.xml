<machine>
  <add id="oven-fault"/>
  <extend id="effects scene"><add id="oven-count"/></extend>
  <extend id="look"><property id="radius" type="float"/></extend>
  <extend id="settings"><property id="heat" type="float" expr="1"/></extend>
</machine>
