# Written by playact learn, which replaces this file. Put your own rules in overrides.yaml.
format: 2
origin: http://127.0.0.1:5678

types:
  project:
    key: id
    fields:
      - id
      - updatedAt
      - createdAt
      - name
      - type
      - icon
      - description
      - customTelemetryTags
      - creatorId
      - projectRelations
      - scopes
      - rolesManaged
    defaults:
      updatedAt: '2026-12-25T06:29:23.443Z'
      createdAt: '2026-12-25T06:28:48.400Z'
      name: Demo Owner <demo@example.com>
      type: personal
      icon: null
      description: null
      customTelemetryTags: []
      creatorId: '8c5ac369-d95b-481b-9ced-e500575fb2e5'
      projectRelations:
        - updatedAt: '2026-12-25T06:28:48.401Z'
          createdAt: '2026-12-25T06:28:48.401Z'
          userId: '8c5ac369-d95b-481b-9ced-e500575fb2e5'
          projectId: eNVWsUry0tdDEwYE
          role:
            updatedAt: '2026-12-25T06:28:56.680Z'
            createdAt: '2026-12-25T06:28:49.329Z'
            slug: project:personalOwner
            displayName: Project Owner
            description: Project Owner
            systemRole: true
            roleType: project
            scopes:
              - {slug: 'agent:create', displayName: Create Agent, description: Allows creating new agents in a project.}
              - {slug: 'agent:delete', displayName: Delete Agent, description: Allows deleting agents.}
              - {slug: 'agent:execute', displayName: Execute Agent, description: Allows running agents in chat.}
              - {slug: 'agent:list', displayName: List Agents, description: Allows listing agents in a project.}
              - {slug: 'agent:publish', displayName: Publish Agent, description: Allows publishing agents.}
              - slug: agent:read
                displayName: Read Agent
                description: Allows reading agent configuration and history.
              - {slug: 'agent:unpublish', displayName: Unpublish Agent, description: Allows unpublishing agents.}
              - slug: agent:update
                displayName: Update Agent
                description: Allows updating, building, publishing, and managing integrations of agents.
              - slug: credential:connect
                displayName: Connect End-User Credential
                description: Allows connecting an own account to an end-user credential.
              - {slug: 'credential:create', displayName: 'credential:create', description: null}
              - slug: credential:createEndUser
                displayName: Manage End-User Credential
                description: Allows creating, deleting, and changing the type of end-user credentials, which resolve to each user's own connection.
              - {slug: 'credential:delete', displayName: 'credential:delete', description: null}
              - {slug: 'credential:list', displayName: 'credential:list', description: null}
              - {slug: 'credential:move', displayName: 'credential:move', description: null}
              - {slug: 'credential:read', displayName: 'credential:read', description: null}
              - {slug: 'credential:share', displayName: 'credential:share', description: null}
              - slug: credential:unshare
                displayName: Unshare Credential
                description: Allows removing credential shares.
              - {slug: 'credential:update', displayName: 'credential:update', description: null}
              - {slug: 'dataTable:create', displayName: 'dataTable:create', description: null}
              - {slug: 'dataTable:delete', displayName: 'dataTable:delete', description: null}
              - {slug: 'dataTable:listProject', displayName: 'dataTable:listProject', description: null}
              - {slug: 'dataTable:read', displayName: 'dataTable:read', description: null}
              - {slug: 'dataTable:readColumn', displayName: 'dataTable:readColumn', description: null}
              - {slug: 'dataTable:readRow', displayName: 'dataTable:readRow', description: null}
              - {slug: 'dataTable:update', displayName: 'dataTable:update', description: null}
              - {slug: 'dataTable:writeColumn', displayName: 'dataTable:writeColumn', description: null}
              - {slug: 'dataTable:writeRow', displayName: 'dataTable:writeRow', description: null}
              - {slug: 'execution:reveal', displayName: 'execution:reveal', description: null}
              - {slug: 'folder:create', displayName: 'folder:create', description: null}
              - {slug: 'folder:delete', displayName: 'folder:delete', description: null}
              - {slug: 'folder:list', displayName: 'folder:list', description: null}
              - {slug: 'folder:move', displayName: 'folder:move', description: null}
              - {slug: 'folder:read', displayName: 'folder:read', description: null}
              - {slug: 'folder:update', displayName: 'folder:update', description: null}
              - slug: project:export
                displayName: Export Project
                description: Allows including projects in a portable package export.
              - {slug: 'project:list', displayName: 'project:list', description: null}
              - {slug: 'project:read', displayName: 'project:read', description: null}
              - {slug: 'workflow:create', displayName: 'workflow:create', description: null}
              - {slug: 'workflow:delete', displayName: 'workflow:delete', description: null}
              - {slug: 'workflow:disableRedaction', displayName: 'workflow:disableRedaction', description: null}
              - {slug: 'workflow:enableRedaction', displayName: 'workflow:enableRedaction', description: null}
              - {slug: 'workflow:execute', displayName: 'workflow:execute', description: null}
              - slug: workflow:execute-chat
                displayName: Execute Workflow in Chat
                description: Allows executing workflows in chat.
              - slug: workflow:export
                displayName: Export Workflow
                description: Allows including workflows in a portable package export.
              - slug: workflow:import
                displayName: Import Workflow
                description: Allows importing workflows from a portable package into the project.
              - {slug: 'workflow:list', displayName: 'workflow:list', description: null}
              - {slug: 'workflow:move', displayName: 'workflow:move', description: null}
              - {slug: 'workflow:publish', displayName: Publish Workflow, description: Allows publishing workflows.}
              - {slug: 'workflow:read', displayName: 'workflow:read', description: null}
              - {slug: 'workflow:share', displayName: 'workflow:share', description: null}
              - slug: workflow:unpublish
                displayName: Unpublish Workflow
                description: Allows unpublishing workflows.
              - {slug: 'workflow:unshare', displayName: Unshare Workflow, description: Allows removing workflow shares.}
              - {slug: 'workflow:update', displayName: 'workflow:update', description: null}
      scopes:
        - agent:create
        - agent:delete
        - agent:execute
        - agent:list
        - agent:manage
        - agent:publish
        - agent:read
        - agent:unpublish
        - agent:update
        - aiAssistant:manage
        - annotationTag:create
        - annotationTag:delete
        - annotationTag:list
        - annotationTag:read
        - annotationTag:update
        - apiKey:create
        - apiKey:delete
        - apiKey:list
        - apiKey:manage
        - apiKey:update
        - auditLogs:manage
        - banner:dismiss
        - breakingChanges:list
        - breakingChanges:migrate
        - chatHub:manage
        - chatHub:message
        - chatHubAgent:create
        - chatHubAgent:delete
        - chatHubAgent:list
        - chatHubAgent:read
        - chatHubAgent:update
        - community:register
        - communityPackage:install
        - communityPackage:list
        - communityPackage:uninstall
        - communityPackage:update
        - credential:connect
        - credential:create
        - credential:createEndUser
        - credential:delete
        - credential:list
        - credential:manageInstance
        - credential:move
        - credential:read
        - credential:share
        - credential:shareGlobally
        - credential:unshare
        - credential:update
        - credentialResolver:create
        - credentialResolver:delete
        - credentialResolver:list
        - credentialResolver:read
        - credentialResolver:update
        - dataTable:create
        - dataTable:delete
        - dataTable:list
        - dataTable:listProject
        - dataTable:read
        - dataTable:readColumn
        - dataTable:readRow
        - dataTable:update
        - dataTable:writeColumn
        - dataTable:writeRow
        - encryptionKey:manage
        - eventBusDestination:create
        - eventBusDestination:delete
        - eventBusDestination:list
        - eventBusDestination:read
        - eventBusDestination:test
        - eventBusDestination:update
        - execution:reveal
        - externalSecret:list
        - externalSecretsProvider:create
        - externalSecretsProvider:delete
        - externalSecretsProvider:list
        - externalSecretsProvider:read
        - externalSecretsProvider:sync
        - externalSecretsProvider:update
        - folder:create
        - folder:delete
        - folder:list
        - folder:move
        - folder:read
        - folder:update
        - gitConnection:clone
        - gitConnection:create
        - gitConnection:delete
        - gitConnection:list
        - gitConnection:manageProjects
        - gitConnection:pull
        - gitConnection:push
        - gitConnection:read
        - gitConnection:update
        - insights:list
        - insights:read
        - instanceAi:eval
        - instanceAi:gateway
        - instanceAi:manage
        - instanceAi:message
        - ldap:manage
        - ldap:sync
        - license:manage
        - logStreaming:manage
        - mcp:manage
        - mcp:oauth
        - mcpApiKey:create
        - mcpApiKey:rotate
        - nodeTypePolicy:manage
        - oidc:manage
        - orchestration:manage
        - orchestration:read
        - otel:manage
        - project:create
        - project:delete
        - project:export
        - project:list
        - project:manageMembers
        - project:read
        - project:update
        - projectVariable:create
        - projectVariable:delete
        - projectVariable:list
        - projectVariable:read
        - projectVariable:update
        - provisioning:manage
        - role:list
        - role:manage
        - role:read
        - roleMappingRule:create
        - roleMappingRule:delete
        - roleMappingRule:list
        - roleMappingRule:read
        - roleMappingRule:update
        - saml:manage
        - securityAudit:generate
        - securitySettings:manage
        - sourceControl:manage
        - sourceControl:pull
        - sourceControl:push
        - sourceControl:read
        - tag:create
        - tag:delete
        - tag:list
        - tag:read
        - tag:update
        - user:changeRole
        - user:create
        - user:delete
        - user:enforceMfa
        - user:generateInviteLink
        - user:list
        - user:read
        - user:resetPassword
        - user:update
        - variable:create
        - variable:delete
        - variable:list
        - variable:read
        - variable:update
        - workersView:manage
        - workflow:create
        - workflow:delete
        - workflow:disableRedaction
        - workflow:enableRedaction
        - workflow:execute
        - workflow:execute-chat
        - workflow:export
        - workflow:import
        - workflow:list
        - workflow:move
        - workflow:publish
        - workflow:read
        - workflow:share
        - workflow:unpublish
        - workflow:unshare
        - workflow:update
      rolesManaged: false

  tag:
    key: id
    fields: [id, updatedAt, createdAt, name]
    defaults: {updatedAt: '2026-12-25T06:32:19.065Z', createdAt: '2026-12-25T06:32:19.065Z'}
    touched: [updatedAt]

  workflow:
    key: id
    fields:
      - id
      - updatedAt
      - createdAt
      - name
      - description
      - active
      - isArchived
      - nodes
      - connections
      - settings
      - staticData
      - meta
      - nodeGroups
      - pinData
      - versionId
      - activeVersionId
      - versionCounter
      - triggerCount
      - sourceWorkflowId
      - shared
      - tags
      - parentFolder
      - activeVersion
      - scopes
      - checksum
      - homeProject
      - sharedWithProjects
      - usedCredentials
    references: {tags: {to: tag, many: true, on_delete: clear}, homeProject: {to: project}}
    derived:
      shared@2: '=each(it.shared, {"role": it.role, "workflowId": it.workflowId, "projectId": it.projectId, "createdAt": it.createdAt, "updatedAt": it.updatedAt})'
    defaults:
      updatedAt: '2026-12-25T06:32:19.397Z'
      createdAt: '2026-12-25T06:32:19.397Z'
      description: null
      active: false
      isArchived: false
      connections: {}
      staticData: null
      meta: null
      nodeGroups: []
      pinData: null
      activeVersionId: null
      versionCounter: 1
      triggerCount: 0
      sourceWorkflowId: null
      shared:
        - updatedAt: '2026-12-25T06:32:19.400Z'
          createdAt: '2026-12-25T06:32:19.400Z'
          role: workflow:owner
          workflowId: rCSgRwNzewGYZAWK
          projectId: eNVWsUry0tdDEwYE
          project:
            updatedAt: '2026-12-25T06:29:23.443Z'
            createdAt: '2026-12-25T06:28:48.400Z'
            id: eNVWsUry0tdDEwYE
            name: Demo Owner <demo@example.com>
            type: personal
            icon: null
            description: null
            customTelemetryTags: []
            creatorId: '8c5ac369-d95b-481b-9ced-e500575fb2e5'
      tags: []
      parentFolder: null
      activeVersion: null
      scopes:
        - execution:reveal
        - workflow:create
        - workflow:delete
        - workflow:disableRedaction
        - workflow:enableRedaction
        - workflow:execute
        - workflow:execute-chat
        - workflow:export
        - workflow:import
        - workflow:list
        - workflow:move
        - workflow:publish
        - workflow:read
        - workflow:share
        - workflow:unpublish
        - workflow:unshare
        - workflow:update
      checksum: '505d831337466c5bf5899ea53b0ba229ea651f2bb7c2d662f688e6b8cade5978'
      homeProject: eNVWsUry0tdDEwYE
      sharedWithProjects: []
      usedCredentials: []
    touched: [updatedAt]

views:
  project:
    updatedAt: =it.updatedAt
    createdAt: =it.createdAt
    id: =it.id
    name: =it.name
    type: =it.type
    icon: =it.icon
    description: =it.description
    customTelemetryTags: =it.customTelemetryTags
    creatorId: =it.creatorId
    projectRelations: =it.projectRelations
    scopes: =it.scopes
    rolesManaged: =it.rolesManaged

  project-2:
    id: =it.id
    type: =it.type
    name: =it.name
    icon: =it.icon

  tag:
    updatedAt: =it.updatedAt
    createdAt: =it.createdAt
    id: =it.id
    name: =it.name

  tag-2:
    id: =it.id
    name: =it.name
    createdAt: =it.createdAt
    updatedAt: =it.updatedAt

  tag-3:
    id: =it.id
    name: =it.name
    updatedAt: =it.updatedAt

  tag-4:
    name: =it.name
    id: =it.id
    updatedAt: =it.updatedAt
    createdAt: =it.createdAt

  workflow:
    id: =it.id
    name: =it.name
    description: =it.description
    active: =it.active
    activeVersionId: =it.activeVersionId
    createdAt: =it.createdAt
    updatedAt: =it.updatedAt
    isArchived: =it.isArchived
    versionId: =it.versionId
    versionCounter: =it.versionCounter
    sourceWorkflowId: =it.sourceWorkflowId
    triggerCount: =it.triggerCount
    nodes: =it.nodes
    connections: =it.connections
    nodeGroups: =it.nodeGroups
    settings: =it.settings
    staticData: =it.staticData
    pinData: =it.pinData
    meta: =it.meta
    tags: =show("tag-2", agree("order of tags", sort(row("tag", it.tags), "_created asc"), sort(row("tag", it.tags), "name nocase asc"), row("tag", it.tags)))
    shared: =it.shared
    activeVersion: =it.activeVersion

  workflow-10:
    updatedAt: =before.updatedAt
    createdAt: =it.createdAt
    id: =it.id
    name: =it.name
    description: =it.description
    active: =it.active
    isArchived: =it.isArchived
    nodes: =it.nodes
    connections: =it.connections
    settings: =it.settings
    staticData: =it.staticData
    meta: =it.meta
    nodeGroups: =it.nodeGroups
    pinData: =it.pinData
    versionId: =it.versionId
    activeVersionId: =it.activeVersionId
    versionCounter: =it.versionCounter
    triggerCount: =it.triggerCount
    sourceWorkflowId: =it.sourceWorkflowId
    shared: =it.shared
    activeVersion: =it.activeVersion
    checksum: =it.checksum

  workflow-2:
    updatedAt: =it.updatedAt
    createdAt: =it.createdAt
    id: =it.id
    name: =it.name
    description: =it.description
    active: =it.active
    isArchived: =it.isArchived
    nodes: =it.nodes
    connections: =it.connections
    settings: =it.settings
    staticData: =it.staticData
    meta: =it.meta
    nodeGroups: =it.nodeGroups
    pinData: =it.pinData
    versionId: =it.versionId
    activeVersionId: =it.activeVersionId
    versionCounter: =it.versionCounter
    triggerCount: =it.triggerCount
    sourceWorkflowId: =it.sourceWorkflowId
    shared: =it.shared
    tags: =agree("tags", show("tag-2", agree("order of tags", sort(row("tag", it.tags), "_created asc"), sort(row("tag", it.tags), "name nocase asc"), row("tag", it.tags))), show("tag", agree("order of tags", sort(row("tag", it.tags), "_created asc"), sort(row("tag", it.tags), "name nocase asc"), row("tag", it.tags))))
    parentFolder: =it.parentFolder
    activeVersion: =it.activeVersion
    scopes: =it.scopes
    checksum: =it.checksum

  workflow-3:
    id: =it.id
    name: =it.name
    active: =it.active
    activeVersionId: =it.activeVersionId
    createdAt: =it.createdAt
    updatedAt: =it.updatedAt
    isArchived: =it.isArchived
    versionId: =it.versionId
    triggerCount: =it.triggerCount
    nodes: =it.nodes
    connections: =it.connections
    nodeGroups: =it.nodeGroups
    settings: =it.settings
    staticData: =it.staticData
    pinData: =it.pinData
    meta: =it.meta
    tags: =show("tag-2", agree("order of tags", sort(row("tag", it.tags), "_created asc"), sort(row("tag", it.tags), "name nocase asc"), row("tag", it.tags)))
    shared: =it["shared@2"]
    activeVersion: =it.activeVersion

  workflow-4:
    updatedAt: =it.updatedAt
    createdAt: =it.createdAt
    id: =it.id
    name: =it.name
    description: =it.description
    active: =it.active
    isArchived: =it.isArchived
    settings: =it.settings
    versionId: =it.versionId
    activeVersionId: =it.activeVersionId
    parentFolder: =it.parentFolder
    tags: =show("tag", agree("order of tags", sort(row("tag", it.tags), "_created asc"), sort(row("tag", it.tags), "name nocase asc"), row("tag", it.tags)))
    homeProject: =show("project-2", row("project", it.homeProject))
    sharedWithProjects: =it.sharedWithProjects
    scopes: =it.scopes

  workflow-5:
    id: =it.id
    name: =it.name
    description: =it.description
    active: =it.active
    activeVersionId: =it.activeVersionId
    createdAt: =it.createdAt
    updatedAt: =it.updatedAt
    isArchived: =it.isArchived
    versionId: =it.versionId
    versionCounter: =it.versionCounter
    sourceWorkflowId: =it.sourceWorkflowId
    triggerCount: =it.triggerCount
    nodes: =it.nodes
    connections: =it.connections
    nodeGroups: =it.nodeGroups
    settings: =it.settings
    staticData: =it.staticData
    pinData: =it.pinData
    meta: =it.meta
    shared: =it.shared

  workflow-6:
    id: =it.id
    name: =it.name
    description: =it.description
    active: =it.active
    activeVersionId: =it.activeVersionId
    createdAt: =it.createdAt
    updatedAt: =it.updatedAt
    isArchived: =it.isArchived
    versionId: =it.versionId
    versionCounter: =it.versionCounter
    sourceWorkflowId: =it.sourceWorkflowId
    triggerCount: =it.triggerCount
    nodes: =it.nodes
    connections: =it.connections
    nodeGroups: =it.nodeGroups
    settings: =it.settings
    staticData: =it.staticData
    pinData: =it.pinData
    meta: =it.meta
    tags: =agree("tags", show("tag-2", agree("order of tags", sort(row("tag", it.tags), "_created asc"), sort(row("tag", it.tags), "name nocase asc"), row("tag", it.tags))), show("tag", agree("order of tags", sort(row("tag", it.tags), "_created asc"), sort(row("tag", it.tags), "name nocase asc"), row("tag", it.tags))))
    activeVersion: =it.activeVersion

  workflow-7:
    updatedAt: =it.updatedAt
    createdAt: =it.createdAt
    id: =it.id
    name: =it.name
    description: =it.description
    active: =it.active
    isArchived: =it.isArchived
    nodes: =it.nodes
    connections: =it.connections
    settings: =it.settings
    staticData: =it.staticData
    meta: =it.meta
    nodeGroups: =it.nodeGroups
    pinData: =it.pinData
    versionId: =it.versionId
    activeVersionId: =it.activeVersionId
    versionCounter: =it.versionCounter
    triggerCount: =it.triggerCount
    sourceWorkflowId: =it.sourceWorkflowId
    tags: =agree("tags", show("tag-2", agree("order of tags", sort(row("tag", it.tags), "_created asc"), sort(row("tag", it.tags), "name nocase asc"), row("tag", it.tags))), show("tag", agree("order of tags", sort(row("tag", it.tags), "_created asc"), sort(row("tag", it.tags), "name nocase asc"), row("tag", it.tags))))
    activeVersion: =it.activeVersion
    scopes: =it.scopes
    checksum: =it.checksum

  workflow-8:
    id: =it.id
    name: =it.name
    description: =it.description
    active: =it.active
    activeVersionId: =it.activeVersionId
    createdAt: =it.createdAt
    updatedAt: =it.updatedAt
    isArchived: =it.isArchived
    versionId: =it.versionId
    versionCounter: =it.versionCounter
    sourceWorkflowId: =it.sourceWorkflowId
    triggerCount: =it.triggerCount
    nodes: =it.nodes
    connections: =it.connections
    nodeGroups: =it.nodeGroups
    settings: =it.settings
    staticData: =it.staticData
    pinData: =it.pinData
    meta: =it.meta
    tags: =agree("tags", show("tag-2", agree("order of tags", sort(row("tag", it.tags), "_created asc"), sort(row("tag", it.tags), "name nocase asc"), row("tag", it.tags))), show("tag", agree("order of tags", sort(row("tag", it.tags), "_created asc"), sort(row("tag", it.tags), "name nocase asc"), row("tag", it.tags))))
    shared: =it.shared
    activeVersion: =it.activeVersion
    parentFolder: =it.parentFolder

  workflow-9:
    updatedAt: =it.updatedAt
    createdAt: =it.createdAt
    id: =it.id
    name: =it.name
    description: =it.description
    active: =it.active
    isArchived: =it.isArchived
    nodes: =it.nodes
    connections: =it.connections
    settings: =it.settings
    staticData: =it.staticData
    meta: =it.meta
    nodeGroups: =it.nodeGroups
    pinData: =it.pinData
    versionId: =it.versionId
    activeVersionId: =it.activeVersionId
    versionCounter: =it.versionCounter
    triggerCount: =it.triggerCount
    sourceWorkflowId: =it.sourceWorkflowId
    tags: =agree("tags", show("tag-2", agree("order of tags", sort(row("tag", it.tags), "_created asc"), sort(row("tag", it.tags), "name nocase asc"), row("tag", it.tags))), show("tag", agree("order of tags", sort(row("tag", it.tags), "_created asc"), sort(row("tag", it.tags), "name nocase asc"), row("tag", it.tags))))
    parentFolder: =it.parentFolder
    activeVersion: =it.activeVersion
    homeProject: =show("project-2", row("project", it.homeProject))
    sharedWithProjects: =it.sharedWithProjects
    usedCredentials: []
    scopes: =it.scopes
    checksum: =it.checksum

routes:
  GET /api/v1/tags:
    verdict: served
    action: list
    entity: tag
    credentials: ['cookie:n8n-auth', x-n8n-api-key]
    unauthorized: {status: 401, headers: {content-type: application/json; charset=utf-8}, body: {message: Unauthorized}}
    let:
      found: =rows("tag")
      total: =count(found)
      size: =page_size(found, 10)
      skip: 0
      page: =agree("paging", slice(found, skip, size), found)
    answer:
      status: 200
      headers: {content-type: application/json; charset=utf-8}
      body: {data: '=show("tag-2", page)', nextCursor: '=when(skip + count(page) < total, unknown("nextCursor"), null)'}
    evidence:
      - 'recording.har entry 14: GET /api/v1/tags'
      - 'recording.har entry 60: GET /api/v1/tags'
      - 'recording.har entry 132: GET /api/v1/tags'
    example: {path: /api/v1/tags}

  POST /api/v1/tags:
    verdict: served
    action: create
    entity: tag
    credentials: ['cookie:n8n-auth', x-n8n-api-key]
    unauthorized: {status: 401, headers: {content-type: application/json; charset=utf-8}, body: {message: Unauthorized}}
    request_type: application/json
    checks:
      - when: =sent(body.name) and seen(related("tag", "name", body.name))
        answer:
          status: 409
          headers: {content-type: application/json; charset=utf-8}
          body: {message: Tag already exists}
      - when: =is_a(body, "object") and not sent(body.name)
        reason: missing-member
        detail: '`body/name` is missing, and every recorded call has it.'
        guess: {status: 400, headers: {content-type: application/json; charset=utf-8}, body: {message: Bad Request}}
    accepts:
      body: {types: [object], required: true}
      body/name: {types: [string], format: filled, required: true, field: name}
    effects:
      - action: create
        type: tag
        name: this
        set:
          id: =token("0-9a-zA-Z", 16)
          name: =body.name
          updatedAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
          createdAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
    answer: {status: 201, headers: {content-type: application/json; charset=utf-8}, body: '=show("tag-4", this)'}
    evidence:
      - 'recording.har entry 19: POST /api/v1/tags'
      - 'recording.har entry 58: POST /api/v1/tags'
      - 'recording.har entry 97: POST /api/v1/tags'
    example: {path: /api/v1/tags, body: {name: parcel-orchard}}

  DELETE /api/v1/tags/{tag}:
    verdict: served
    action: delete
    entity: tag
    credentials: ['cookie:n8n-auth', x-n8n-api-key]
    unauthorized: {status: 401, headers: {content-type: application/json; charset=utf-8}, body: {message: Unauthorized}}
    find: {tag: '=row("tag", path.tag)', this: =tag}
    checks:
      - when: =not tag
        reason: unknown-reference
        detail: The tag that the call names does not exist, and no recording shows this route's answer to that.
        guess: {status: 404, headers: {content-type: application/json; charset=utf-8}, body: {message: Not Found}}
    accepts: {path/tag: {format: token}}
    effects: [{action: delete, type: tag, target: =this}]
    answer: {status: 200, headers: {content-type: application/json; charset=utf-8}, body: '=show("tag", this)'}
    evidence:
      - 'recording.har entry 52: DELETE /api/v1/tags/ojn3DjG7BbInDYSR'
      - 'recording.har entry 91: DELETE /api/v1/tags/qQ0i0Ot5ol4hm93D'
      - 'recording.har entry 130: DELETE /api/v1/tags/me4DjQjR0F1F4orj'
    example: {path: /api/v1/tags/ojn3DjG7BbInDYSR}

  GET /api/v1/tags/{tag}:
    verdict: served
    action: read
    entity: tag
    credentials: ['cookie:n8n-auth', x-n8n-api-key]
    unauthorized: {status: 401, headers: {content-type: application/json; charset=utf-8}, body: {message: Unauthorized}}
    find: {tag: '=row("tag", path.tag)'}
    checks:
      - when: =not tag
        answer: {status: 404, headers: {content-type: application/json; charset=utf-8}, body: {message: Not Found}}
    accepts: {path/tag: {format: token}}
    answer: {status: 200, headers: {content-type: application/json; charset=utf-8}, body: '=show("tag", tag)'}
    evidence:
      - 'recording.har entry 15: GET /api/v1/tags/jNRlo5MZ8Frfi0Hy'
      - 'recording.har entry 55: GET /api/v1/tags/jNRlo5MZ8Frfi0Hy'
      - 'recording.har entry 133: GET /api/v1/tags/PgMWCeCjzjeMI49c'
    example: {path: /api/v1/tags/jNRlo5MZ8Frfi0Hy}

  PUT /api/v1/tags/{tag}:
    verdict: served
    action: update
    entity: tag
    credentials: ['cookie:n8n-auth', x-n8n-api-key]
    unauthorized: {status: 401, headers: {content-type: application/json; charset=utf-8}, body: {message: Unauthorized}}
    request_type: application/json
    find: {tag: '=row("tag", path.tag)', this: =tag}
    checks:
      - when: =not tag
        reason: unknown-reference
        detail: The tag that the call names does not exist, and no recording shows this route's answer to that.
        guess: {status: 404, headers: {content-type: application/json; charset=utf-8}, body: {message: Not Found}}
    accepts:
      path/tag: {format: token}
      body: {types: [object], required: true}
      body/name: {types: [string], format: filled, required: true, field: name}
    effects:
      - action: update
        type: tag
        name: this
        target: =this
        set: {name: =body.name, updatedAt: '=now("YYYY-MM-DDThh:mm:ss.fffZ")'}
    answer: {status: 200, headers: {content-type: application/json; charset=utf-8}, body: '=show("tag-3", this)'}
    evidence:
      - 'recording.har entry 22: PUT /api/v1/tags/PgMWCeCjzjeMI49c'
      - 'recording.har entry 61: PUT /api/v1/tags/EVPYAsJXl9V3ln4i'
      - 'recording.har entry 100: PUT /api/v1/tags/PgMWCeCjzjeMI49c'
    example: {path: /api/v1/tags/PgMWCeCjzjeMI49c, body: {name: engine-canal}}

  GET /api/v1/workflows:
    verdict: served
    action: list
    entity: workflow
    credentials: ['cookie:n8n-auth', x-n8n-api-key]
    unauthorized: {status: 401, headers: {content-type: application/json; charset=utf-8}, body: {message: Unauthorized}}
    let:
      found: =sort(rows("workflow"), "id asc")
      total: =count(found)
      size: =page_size(found, 10)
      skip: 0
      page: =agree("paging", slice(found, skip, size), found)
    answer:
      status: 200
      headers: {content-type: application/json; charset=utf-8}
      body:
        data: =show("workflow-3", page)
        nextCursor: =when(skip + count(page) < total, unknown("nextCursor"), null)
    evidence:
      - 'recording.har entry 3: GET /api/v1/workflows'
      - 'recording.har entry 66: GET /api/v1/workflows'
      - 'recording.har entry 126: GET /api/v1/workflows'
    example: {path: /api/v1/workflows}

  POST /api/v1/workflows:
    verdict: served
    action: create
    entity: workflow
    credentials: ['cookie:n8n-auth', x-n8n-api-key]
    unauthorized: {status: 401, headers: {content-type: application/json; charset=utf-8}, body: {message: Unauthorized}}
    request_type: application/json
    checks:
      - when: =is_a(body, "object") and not sent(body.name)
        reason: missing-member
        detail: '`body/name` is missing, and every recorded call has it.'
        guess: {status: 400, headers: {content-type: application/json; charset=utf-8}, body: {message: Bad Request}}
    accepts:
      body: {types: [object], required: true}
      body/name: {types: [string], format: filled, required: true, field: name}
      body/nodes: {types: [array], required: true, field: nodes}
      body/nodes/*: {types: [object]}
      body/connections: {values: [{}], field: connections}
      body/settings: {types: [object], required: true, field: settings}
    effects:
      - action: create
        type: workflow
        name: this
        set:
          id: =token("0-9a-zA-Z", 16)
          homeProject: eNVWsUry0tdDEwYE
          name: =body.name
          settings: =body.settings
          nodes: =body.nodes
          description: null
          staticData: null
          meta: null
          pinData: null
          activeVersionId: null
          sourceWorkflowId: null
          parentFolder: null
          activeVersion: null
          versionCounter: 1
          triggerCount: 0
          connections: {}
          nodeGroups: []
          tags: []
          sharedWithProjects: []
          active: false
          isArchived: false
          updatedAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
          createdAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
          scopes:
            - execution:reveal
            - workflow:create
            - workflow:delete
            - workflow:disableRedaction
            - workflow:enableRedaction
            - workflow:execute
            - workflow:execute-chat
            - workflow:export
            - workflow:import
            - workflow:list
            - workflow:move
            - workflow:publish
            - workflow:read
            - workflow:share
            - workflow:unpublish
            - workflow:unshare
            - workflow:update
          shared:
            - updatedAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
              createdAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
              role: workflow:owner
              workflowId: =new.id
              projectId: =new.homeProject
              project:
                updatedAt: '2026-12-25T06:29:23.443Z'
                createdAt: '2026-12-25T06:28:48.400Z'
                id: eNVWsUry0tdDEwYE
                name: Demo Owner <demo@example.com>
                type: personal
                icon: null
                description: null
                customTelemetryTags: []
                creatorId: '8c5ac369-d95b-481b-9ced-e500575fb2e5'
          versionId: =uuid()
          checksum: =token("0-9a-f", 64)
          usedCredentials: []
    answer: {status: 200, headers: {content-type: application/json; charset=utf-8}, body: '=show("workflow-8", this)'}
    evidence:
      - 'recording.har entry 24: POST /api/v1/workflows'
      - 'recording.har entry 63: POST /api/v1/workflows'
      - 'recording.har entry 102: POST /api/v1/workflows'
    example:
      path: /api/v1/workflows
      body:
        name: Timber island
        nodes:
          - id: dc4e9017-4f7f-41be-b251-f388d4b3da2f
            name: Parcel parcel walnut
            type: n8n-nodes-base.noOp
            typeVersion: 1
            position: [0, 0]
            parameters: {}
          - id: '7e6b05c9-83f5-41cc-ac30-1a108649df4b'
            name: Bridge rollout
            type: n8n-nodes-base.noOp
            typeVersion: 1
            position: [220, 60]
            parameters: {}
        connections: {}
        settings: {executionOrder: v1}

  DELETE /api/v1/workflows/{workflow}:
    verdict: served
    action: delete
    entity: workflow
    credentials: ['cookie:n8n-auth', x-n8n-api-key]
    unauthorized: {status: 401, headers: {content-type: application/json; charset=utf-8}, body: {message: Unauthorized}}
    find: {workflow: '=row("workflow", path.workflow)', this: =workflow}
    checks:
      - when: =not workflow
        reason: unknown-reference
        detail: The workflow that the call names does not exist, and no recording shows this route's answer to that.
        guess: {status: 404, headers: {content-type: application/json; charset=utf-8}, body: {message: Not Found}}
    accepts: {path/workflow: {format: token}}
    effects: [{action: delete, type: workflow, target: =this}]
    answer: {status: 200, headers: {content-type: application/json; charset=utf-8}, body: '=show("workflow-5", this)'}
    evidence:
      - 'recording.har entry 49: DELETE /api/v1/workflows/rCSgRwNzewGYZAWK'
      - 'recording.har entry 88: DELETE /api/v1/workflows/W6SeSLsl5jmmvACM'
      - 'recording.har entry 127: DELETE /api/v1/workflows/3k4jJYTQO2F12qyM'
    example: {path: /api/v1/workflows/rCSgRwNzewGYZAWK}

  GET /api/v1/workflows/{workflow}:
    verdict: served
    action: read
    entity: workflow
    credentials: ['cookie:n8n-auth', x-n8n-api-key]
    unauthorized: {status: 401, headers: {content-type: application/json; charset=utf-8}, body: {message: Unauthorized}}
    find: {workflow: '=row("workflow", path.workflow)'}
    checks:
      - when: =not workflow
        answer: {status: 404, headers: {content-type: application/json; charset=utf-8}, body: {message: Not Found}}
    accepts: {path/workflow: {format: token}}
    answer: {status: 200, headers: {content-type: application/json; charset=utf-8}, body: '=show("workflow", workflow)'}
    evidence:
      - 'recording.har entry 5: GET /api/v1/workflows/rCSgRwNzewGYZAWK'
      - 'recording.har entry 40: GET /api/v1/workflows/jUmpE4HrnZLEzy4t'
      - 'recording.har entry 118: GET /api/v1/workflows/jUmpE4HrnZLEzy4t'
    example: {path: /api/v1/workflows/rCSgRwNzewGYZAWK}

  PUT /api/v1/workflows/{workflow}:
    verdict: served
    action: update
    entity: workflow
    credentials: ['cookie:n8n-auth', x-n8n-api-key]
    unauthorized: {status: 401, headers: {content-type: application/json; charset=utf-8}, body: {message: Unauthorized}}
    request_type: application/json
    find: {workflow: '=row("workflow", path.workflow)', this: =workflow}
    checks:
      - when: =not workflow
        reason: unknown-reference
        detail: The workflow that the call names does not exist, and no recording shows this route's answer to that.
        guess: {status: 404, headers: {content-type: application/json; charset=utf-8}, body: {message: Not Found}}
    accepts:
      path/workflow: {format: token}
      body: {types: [object], required: true}
      body/name: {types: [string], format: filled, required: true, field: name}
      body/nodes: {types: [array], required: true, field: nodes}
      body/nodes/*: {types: [object]}
      body/connections: {same: =this.connections, field: connections}
      body/settings: {required: true, same: =this.settings, field: settings}
    effects:
      - action: update
        type: workflow
        name: this
        target: =this
        set:
          name: =body.name
          nodes: =body.nodes
          versionCounter: =old.versionCounter + 1
          updatedAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
          versionId: =uuid()
          checksum: =token("0-9a-f", 64)
    answer: {status: 200, headers: {content-type: application/json; charset=utf-8}, body: '=show("workflow-6", this)'}
    evidence:
      - 'recording.har entry 36: PUT /api/v1/workflows/M4jGdNhovu2gE94j'
      - 'recording.har entry 75: PUT /api/v1/workflows/LNNbohrlgJ5IuoeT'
      - 'recording.har entry 114: PUT /api/v1/workflows/lAeOzQBt3AvBpo1X'
    example:
      path: /api/v1/workflows/M4jGdNhovu2gE94j
      body:
        name: Archive travel garden naïve
        nodes:
          - id: c4bc8d9b-ad36-42c3-bbf0-bbe2b15fa146
            name: Ticket backlog pantry
            type: n8n-nodes-base.noOp
            typeVersion: 1
            position: [0, 120]
            parameters: {}
        connections: {}
        settings: {executionOrder: v1}

  GET /api/v1/workflows/{workflow}/tags:
    verdict: served
    action: list
    entity: tag
    credentials: ['cookie:n8n-auth', x-n8n-api-key]
    unauthorized: {status: 401, headers: {content-type: application/json; charset=utf-8}, body: {message: Unauthorized}}
    find: {workflow: '=row("workflow", path.workflow)'}
    checks:
      - when: =not workflow
        reason: unknown-reference
        detail: The workflow that the call names does not exist, and no recording shows this route's answer to that.
        guess: {status: 404, headers: {content-type: application/json; charset=utf-8}, body: {message: Not Found}}
    accepts: {path/workflow: {format: token}}
    answer:
      status: 200
      headers: {content-type: application/json; charset=utf-8}
      body: =show("tag-2", agree("order of tags", sort(row("tag", workflow.tags), "_created asc"), sort(row("tag", workflow.tags), "name nocase asc"), row("tag", workflow.tags)))
    evidence:
      - 'recording.har entry 39: GET /api/v1/workflows/jUmpE4HrnZLEzy4t/tags'
      - 'recording.har entry 78: GET /api/v1/workflows/jUmpE4HrnZLEzy4t/tags'
      - 'recording.har entry 117: GET /api/v1/workflows/jUmpE4HrnZLEzy4t/tags'
    example: {path: /api/v1/workflows/jUmpE4HrnZLEzy4t/tags}

  PUT /api/v1/workflows/{workflow}/tags:
    verdict: served
    action: act
    entity: workflow
    credentials: ['cookie:n8n-auth', x-n8n-api-key]
    unauthorized: {status: 401, headers: {content-type: application/json; charset=utf-8}, body: {message: Unauthorized}}
    request_type: application/json
    find: {workflow: '=row("workflow", path.workflow)', this: =workflow}
    checks:
      - when: =not workflow
        reason: unknown-reference
        detail: The workflow that the call names does not exist, and no recording shows this route's answer to that.
        guess: {status: 404, headers: {content-type: application/json; charset=utf-8}, body: {message: Not Found}}
    accepts:
      path/workflow: {format: token}
      body: {types: [array], required: true}
      body/*: {types: [object]}
      body/*/id: {types: [string], format: filled, required: true, refers: tag, field: id}
    effects:
      - {action: update, type: workflow, name: this, target: =this, set: {tags: '=each(body, it.id)'}}
      - {action: doubt, type: workflow, target: =this, set: {usedCredentials: =old.usedCredentials}}
    answer:
      status: 200
      headers: {content-type: application/json; charset=utf-8}
      body: =show("tag-2", agree("order of tags", sort(row("tag", this.tags), "_created asc"), sort(row("tag", this.tags), "name nocase asc"), row("tag", this.tags)))
    evidence:
      - 'recording.har entry 38: PUT /api/v1/workflows/jUmpE4HrnZLEzy4t/tags'
      - 'recording.har entry 77: PUT /api/v1/workflows/jUmpE4HrnZLEzy4t/tags'
      - 'recording.har entry 116: PUT /api/v1/workflows/jUmpE4HrnZLEzy4t/tags'
    example: {path: /api/v1/workflows/jUmpE4HrnZLEzy4t/tags, body: [{id: ojn3DjG7BbInDYSR}]}

  GET /rest/projects/personal:
    verdict: served
    action: read
    entity: project
    credentials: ['cookie:n8n-auth', x-n8n-api-key]
    unauthorized: {status: 401, headers: {content-type: application/json; charset=utf-8}, body: {message: Unauthorized}}
    answer:
      status: 200
      headers: {content-type: application/json; charset=utf-8}
      body: {data: '=show("project", row("project", "eNVWsUry0tdDEwYE"))'}
    evidence: ['recording.har entry 0: GET /rest/projects/personal']
    example: {path: /rest/projects/personal}

  GET /rest/workflows:
    verdict: served
    action: list
    entity: workflow
    credentials: ['cookie:n8n-auth', x-n8n-api-key]
    unauthorized: {status: 401, headers: {content-type: application/json; charset=utf-8}, body: {message: Unauthorized}}
    accepts:
      query/includeScopes: {required: true, values: ['true']}
      query/filter: {required: true}
      query/skip: {format: whole}
      query/take: {format: positive}
      query/sortBy: {required: true}
    let:
      found: '=sort(where(rows("workflow"), empty(query.filter) or matches(it, query.filter, ["isArchived is"])), ordering(query.sortBy, null, {"updatedAt": "updatedAt", "name": "name nocase", "createdAt": "createdAt", "id": "id", "active": "active", "isArchived": "isArchived", "versionId": "versionId", "versionCounter": "versionCounter", "triggerCount": "triggerCount", "checksum": "checksum"}))'
      total: =count(found)
      size: =default(number(query.take), page_size(found, 10))
      skip: =default(number(query.skip), 0)
      page: =slice(found, skip, size)
    answer:
      status: 200
      headers: {content-type: application/json; charset=utf-8}
      body: {count: =total, data: '=show("workflow-4", page)'}
    evidence:
      - 'recording.har entry 2: GET /rest/workflows?includeScopes=true&filter=%7B%22isArchived%22:false%7D&skip=0&take=50&sortBy=updatedAt:desc'
      - 'recording.har entry 80: GET /rest/workflows?includeScopes=true&filter=%7B%22isArchived%22:false%7D&skip=0&take=2&sortBy=name:desc'
      - 'recording.har entry 129: GET /rest/workflows?includeScopes=true&filter=%7B%22isArchived%22:false%7D&skip=0&take=50&sortBy=updatedAt:desc'
    example:
      path: /rest/workflows
      query: {includeScopes: 'true', filter: '{"isArchived":false}', skip: '0', take: '50', sortBy: 'updatedAt:desc'}

  POST /rest/workflows:
    verdict: served
    action: create
    entity: workflow
    credentials: ['cookie:n8n-auth', x-n8n-api-key]
    unauthorized: {status: 401, headers: {content-type: application/json; charset=utf-8}, body: {message: Unauthorized}}
    request_type: application/json
    checks:
      - when: =is_a(body, "object") and not sent(body.name)
        reason: missing-member
        detail: '`body/name` is missing, and every recorded call has it.'
        guess:
          status: 400
          headers: {content-type: application/json; charset=utf-8}
          body: {code: 400, message: Workflow must be archived before it can be deleted.}
    accepts:
      body: {types: [object], required: true}
      body/name: {types: [string], format: filled, required: true, field: name}
      body/nodes: {types: [array], required: true, field: nodes}
      body/nodes/*: {types: [object]}
      body/connections: {values: [{}], field: connections}
      body/settings: {types: [object], required: true, field: settings}
    effects:
      - action: create
        type: workflow
        name: this
        set:
          id: =token("0-9a-zA-Z", 16)
          homeProject: eNVWsUry0tdDEwYE
          name: =body.name
          settings: =body.settings
          nodes: =body.nodes
          description: null
          staticData: null
          meta: null
          pinData: null
          activeVersionId: null
          sourceWorkflowId: null
          parentFolder: null
          activeVersion: null
          versionCounter: 1
          triggerCount: 0
          connections: {}
          nodeGroups: []
          tags: []
          sharedWithProjects: []
          usedCredentials: []
          active: false
          isArchived: false
          updatedAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
          createdAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
          scopes:
            - execution:reveal
            - workflow:create
            - workflow:delete
            - workflow:disableRedaction
            - workflow:enableRedaction
            - workflow:execute
            - workflow:execute-chat
            - workflow:export
            - workflow:import
            - workflow:list
            - workflow:move
            - workflow:publish
            - workflow:read
            - workflow:share
            - workflow:unpublish
            - workflow:unshare
            - workflow:update
          shared:
            - updatedAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
              createdAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
              role: workflow:owner
              workflowId: =new.id
              projectId: =new.homeProject
              project:
                updatedAt: '2026-12-25T06:29:23.443Z'
                createdAt: '2026-12-25T06:28:48.400Z'
                id: eNVWsUry0tdDEwYE
                name: Demo Owner <demo@example.com>
                type: personal
                icon: null
                description: null
                customTelemetryTags: []
                creatorId: '8c5ac369-d95b-481b-9ced-e500575fb2e5'
          versionId: =uuid()
          checksum: =token("0-9a-f", 64)
    answer:
      status: 200
      headers: {content-type: application/json; charset=utf-8}
      body: {data: '=show("workflow-9", this)'}
    evidence:
      - 'recording.har entry 28: POST /rest/workflows'
      - 'recording.har entry 67: POST /rest/workflows'
      - 'recording.har entry 106: POST /rest/workflows'
    example:
      path: /rest/workflows
      body:
        name: Ticket backlog
        nodes:
          - id: d6d7d844-f15f-4c4f-8539-654e548b9aec
            name: Engine walnut 2031
            type: n8n-nodes-base.noOp
            typeVersion: 1
            position: [0, 340]
            parameters: {}
          - id: '89cbb152-c6ef-44ae-aae8-16aa1c028cf4'
            name: Travel kitchen orchard
            type: n8n-nodes-base.noOp
            typeVersion: 1
            position: [220, 240]
            parameters: {}
        connections: {}
        settings: {executionOrder: v1}

  DELETE /rest/workflows/{workflow}:
    verdict: served
    action: delete
    entity: workflow
    credentials: ['cookie:n8n-auth', x-n8n-api-key]
    unauthorized: {status: 401, headers: {content-type: application/json; charset=utf-8}, body: {message: Unauthorized}}
    find: {workflow: '=row("workflow", path.workflow)', this: =workflow}
    checks:
      - when: =not workflow
        reason: unknown-reference
        detail: The workflow that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers: {content-type: application/json; charset=utf-8}
          body: {code: 404, message: Could not load the workflow - you can only access workflows owned by you}
      - when: =not workflow.isArchived
        answer:
          status: 400
          headers: {content-type: application/json; charset=utf-8}
          body: {code: 400, message: Workflow must be archived before it can be deleted.}
    accepts: {path/workflow: {format: token}}
    effects:
      - action: doubt
        type: workflow
        target: =where(rows("workflow"), search(this.id, it.shared))
        set: {shared: =old.shared}
      - {action: delete, type: workflow, target: =this}
    answer: {status: 200, headers: {content-type: application/json; charset=utf-8}, body: {data: true}}
    evidence:
      - 'recording.har entry 46: DELETE /rest/workflows/M4jGdNhovu2gE94j'
      - 'recording.har entry 85: DELETE /rest/workflows/N2xLPlhveHonPy6q'
      - 'recording.har entry 124: DELETE /rest/workflows/lAeOzQBt3AvBpo1X'
    example: {path: /rest/workflows/M4jGdNhovu2gE94j}

  GET /rest/workflows/{workflow}:
    verdict: served
    action: read
    entity: workflow
    credentials: ['cookie:n8n-auth', x-n8n-api-key]
    unauthorized: {status: 401, headers: {content-type: application/json; charset=utf-8}, body: {message: Unauthorized}}
    find: {workflow: '=row("workflow", path.workflow)'}
    checks:
      - when: =not workflow
        answer:
          status: 404
          headers: {content-type: application/json; charset=utf-8}
          body: {code: 404, message: Could not load the workflow - you can only access workflows owned by you}
    accepts: {path/workflow: {format: token}}
    answer:
      status: 200
      headers: {content-type: application/json; charset=utf-8}
      body: {data: '=show("workflow-2", workflow)'}
    evidence:
      - 'recording.har entry 4: GET /rest/workflows/rCSgRwNzewGYZAWK'
      - 'recording.har entry 44: GET /rest/workflows/M4jGdNhovu2gE94j'
      - 'recording.har entry 122: GET /rest/workflows/lAeOzQBt3AvBpo1X'
    example: {path: /rest/workflows/rCSgRwNzewGYZAWK}

  PATCH /rest/workflows/{workflow}:
    verdict: served
    action: update
    entity: workflow
    credentials: ['cookie:n8n-auth', x-n8n-api-key]
    unauthorized: {status: 401, headers: {content-type: application/json; charset=utf-8}, body: {message: Unauthorized}}
    request_type: application/json
    find: {workflow: '=row("workflow", path.workflow)', this: =workflow}
    checks:
      - when: =not workflow
        reason: unknown-reference
        detail: The workflow that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers: {content-type: application/json; charset=utf-8}
          body: {code: 404, message: Could not load the workflow - you can only access workflows owned by you}
    accepts:
      path/workflow: {format: token}
      body: {types: [object], required: true}
      body/versionId: {field: versionId}
      body/name: {types: [string], format: filled, required: true, field: name}
      body/nodes: {types: [array], required: true, field: nodes}
      body/nodes/*: {types: [object]}
      body/connections: {same: =this.connections, field: connections}
    effects:
      - action: update
        type: workflow
        name: this
        target: =this
        set:
          name: =body.name
          nodes: =body.nodes
          versionCounter: =old.versionCounter + 1
          updatedAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
          versionId: =uuid()
          checksum: =token("0-9a-f", 64)
    answer:
      status: 200
      headers: {content-type: application/json; charset=utf-8}
      body: {data: '=show("workflow-7", this)'}
    evidence:
      - 'recording.har entry 33: PATCH /rest/workflows/lAeOzQBt3AvBpo1X'
      - 'recording.har entry 72: PATCH /rest/workflows/jUmpE4HrnZLEzy4t'
      - 'recording.har entry 111: PATCH /rest/workflows/LNNbohrlgJ5IuoeT'
    example:
      path: /rest/workflows/lAeOzQBt3AvBpo1X
      body:
        versionId: '617cd776-4da2-4201-bb56-78e85a3faefe'
        name: Review velvet archive
        nodes:
          - id: dac028f1-a153-4458-bf9e-270d19c02a71
            name: Budget orchard pepper
            type: n8n-nodes-base.noOp
            typeVersion: 1
            position: [0, 360]
            parameters: {}
          - id: '80b367b3-ba72-4cad-a1e9-aede23ca0347'
            name: Travel garden
            type: n8n-nodes-base.noOp
            typeVersion: 1
            position: [220, 160]
            parameters: {}
        connections: {}

  POST /rest/workflows/{workflow}/archive:
    verdict: served
    action: act
    entity: workflow
    credentials: ['cookie:n8n-auth', x-n8n-api-key]
    unauthorized: {status: 401, headers: {content-type: application/json; charset=utf-8}, body: {message: Unauthorized}}
    find: {workflow: '=row("workflow", path.workflow)', this: =workflow}
    checks:
      - when: =not workflow
        reason: unknown-reference
        detail: The workflow that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers: {content-type: application/json; charset=utf-8}
          body: {code: 404, message: Could not load the workflow - you can only access workflows owned by you}
    accepts: {path/workflow: {format: token}}
    effects:
      - action: update
        type: workflow
        name: this
        target: =this
        set:
          isArchived: true
          updatedAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
          versionId: =uuid()
          checksum: =token("0-9a-f", 64)
      - action: doubt
        type: workflow
        target: =this
        set: {sharedWithProjects: =old.sharedWithProjects, usedCredentials: =old.usedCredentials}
    answer:
      status: 200
      headers: {content-type: application/json; charset=utf-8}
      body: {data: '=show("workflow-10", this)'}
    evidence:
      - 'recording.har entry 43: POST /rest/workflows/M4jGdNhovu2gE94j/archive'
      - 'recording.har entry 82: POST /rest/workflows/N2xLPlhveHonPy6q/archive'
      - 'recording.har entry 121: POST /rest/workflows/lAeOzQBt3AvBpo1X/archive'
    example: {path: /rest/workflows/M4jGdNhovu2gE94j/archive}
conventions: true

guessed_routes:
  PATCH /api/v1/tags/{tag}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PATCH /api/v1/tags/{tag}.
      record: Record PATCH /api/v1/tags/{tag}.
    action: update
    entity: tag
    find: {this: '=row("tag", path.tag)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The tag that the call names does not exist.
        guess: {status: 404, headers: {content-type: application/json; charset=utf-8}, body: {message: Not Found}}
    effects:
      - {action: update, type: tag, name: this, target: =this, set: {updatedAt: '=now("YYYY-MM-DDThh:mm:ss.fffZ")'}}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("tag", this)'}

  PATCH /api/v1/workflows/{workflow}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PATCH /api/v1/workflows/{workflow}.
      record: Record PATCH /api/v1/workflows/{workflow}.
    action: update
    entity: workflow
    find: {this: '=row("workflow", path.workflow)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The workflow that the call names does not exist.
        guess: {status: 404, headers: {content-type: application/json; charset=utf-8}, body: {message: Not Found}}
    effects:
      - action: update
        type: workflow
        name: this
        target: =this
        set: {updatedAt: '=now("YYYY-MM-DDThh:mm:ss.fffZ")'}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("workflow", this)'}

forecast:
  strict: 97

  best_effort: 100
