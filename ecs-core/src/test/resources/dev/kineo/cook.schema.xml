<machine>
  <add id="cook-spill"/>
</machine>
