<machine>
  <add id="plain"/>
</machine>
