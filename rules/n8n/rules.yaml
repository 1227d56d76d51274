# Written by playact learn, which replaces this file. Put your own rules in overrides.yaml.
format: 2
origin: http://127.0.0.1:5678

types:
  credential:
    key: id
    fields:
      - id
      - name
      - type
      - isManaged
      - isGlobal
      - isResolvable
      - resolvableAllowFallback
      - resolverId
      - createdAt
      - updatedAt
      - data
      - usageScope
      - scopes
      - shared
      - homeProject
      - sharedWithProjects
      - currentUserHasAccess
    references: {homeProject: {to: project}}
    defaults:
      isManaged: false
      isGlobal: false
      isResolvable: false
      resolvableAllowFallback: false
      resolverId: null
      createdAt: '2026-12-29T20:26:45.309Z'
      updatedAt: '2026-12-29T20:26:45.290Z'
      usageScope: project
      scopes:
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
      shared:
        - id: eNVWsUry0tdDEwYE
          name: Demo Owner <demo@example.com>
          role: credential:owner
          createdAt: '2026-12-29T20:26:45.342Z'
          updatedAt: '2026-12-29T20:26:45.342Z'
      homeProject: eNVWsUry0tdDEwYE
      sharedWithProjects: []
      currentUserHasAccess: true
    touched: [updatedAt]

  module-setting:
    key: key
    fields: [key, licensed, granularity]
    defaults: {licensed: false, granularity: hour}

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
      - relations
      - role
    references: {creatorId: {to: user}, relations: {to: user, many: true, on_delete: clear}}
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
      relations: []
      role: project:personalOwner

  role:
    key: slug
    fields:
      - slug
      - updatedAt
      - createdAt
      - displayName
      - description
      - systemRole
      - roleType
      - scopes
      - licensed
      - usedByUsers
      - usedByProjects
    defaults:
      updatedAt: '2026-12-25T06:28:56.680Z'
      createdAt: '2026-12-25T06:28:49.329Z'
      displayName: Owner
      description: Owner
      systemRole: true
      roleType: global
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
      licensed: false
      usedByUsers: 0
      usedByProjects: 0

  role-2:
    key: slug
    fields:
      - slug
      - updatedAt
      - createdAt
      - displayName
      - description
      - systemRole
      - roleType
      - scopes
      - licensed
      - usedByUsers
      - usedByProjects
    defaults:
      updatedAt: '2026-12-25T06:28:56.680Z'
      createdAt: '2026-12-25T06:28:49.329Z'
      displayName: Project Owner
      description: Project Owner
      systemRole: true
      roleType: project
      scopes:
        - agent:create
        - agent:delete
        - agent:execute
        - agent:list
        - agent:publish
        - agent:read
        - agent:unpublish
        - agent:update
        - credential:connect
        - credential:create
        - credential:createEndUser
        - credential:delete
        - credential:list
        - credential:move
        - credential:read
        - credential:share
        - credential:unshare
        - credential:update
        - dataTable:create
        - dataTable:delete
        - dataTable:listProject
        - dataTable:read
        - dataTable:readColumn
        - dataTable:readRow
        - dataTable:update
        - dataTable:writeColumn
        - dataTable:writeRow
        - execution:reveal
        - folder:create
        - folder:delete
        - folder:list
        - folder:move
        - folder:read
        - folder:update
        - project:export
        - project:list
        - project:read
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
      licensed: false
      usedByUsers: 0
      usedByProjects: 0

  role-3:
    key: slug
    fields:
      - slug
      - updatedAt
      - createdAt
      - displayName
      - description
      - systemRole
      - roleType
      - scopes
      - licensed
      - usedByUsers
      - usedByProjects
    defaults:
      updatedAt: '2026-12-25T06:28:56.680Z'
      createdAt: '2026-12-25T06:28:49.329Z'
      displayName: Credential Owner
      description: Credential Owner
      systemRole: true
      roleType: credential
      scopes:
        - credential:connect
        - credential:createEndUser
        - credential:delete
        - credential:move
        - credential:read
        - credential:share
        - credential:unshare
        - credential:update
      licensed: true
      usedByUsers: 0
      usedByProjects: 0

  role-4:
    key: slug
    fields:
      - slug
      - updatedAt
      - createdAt
      - displayName
      - description
      - systemRole
      - roleType
      - scopes
      - licensed
      - usedByUsers
      - usedByProjects
    defaults:
      updatedAt: '2026-12-25T06:28:56.680Z'
      createdAt: '2026-12-25T06:28:49.329Z'
      displayName: Workflow Owner
      description: Workflow Owner
      systemRole: true
      roleType: workflow
      scopes:
        - execution:reveal
        - workflow:delete
        - workflow:disableRedaction
        - workflow:enableRedaction
        - workflow:execute
        - workflow:execute-chat
        - workflow:export
        - workflow:move
        - workflow:publish
        - workflow:read
        - workflow:share
        - workflow:unpublish
        - workflow:unshare
        - workflow:update
      licensed: true
      usedByUsers: 0
      usedByProjects: 0

  tag:
    key: id
    fields: [id, updatedAt, createdAt, name]
    derived: {usageCount: '=count(related("workflow", "tags", it.id))'}
    defaults: {updatedAt: '2026-12-25T06:32:19.065Z', createdAt: '2026-12-25T06:32:19.065Z'}
    touched: [updatedAt]

  user:
    key: id
    fields:
      - id
      - createdAt
      - email
      - firstName
      - lastName
      - personalizationAnswers
      - settings.userActivated
      - disabled
      - mfaEnabled
      - lastActiveAt
      - isPending
      - role
      - role@2
      - signInType
      - isOwner
      - featureFlags
      - featureFlagPayloads
      - globalScopes
      - mfaAuthenticated
    references: {role: {to: role}}
    defaults:
      createdAt: '2026-12-25T06:28:48.400Z'
      email: demo@example.com
      firstName: Demo
      lastName: Owner
      personalizationAnswers: null
      settings.userActivated: false
      disabled: false
      mfaEnabled: false
      lastActiveAt: '2026-12-29'
      isPending: false
      role: global:owner
      role@2: project:personalOwner
      signInType: email
      isOwner: true
      featureFlags: {}
      featureFlagPayloads: {}
      globalScopes:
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
      mfaAuthenticated: false

  version:
    key: versionId
    fields: [versionId, updatedAt, createdAt, workflowId, nodes, connections, nodeGroups, authors, name, autosaved]
    references: {workflowId: {to: workflow, on_delete: cascade}}
    derived:
      description: =when(empty(it.name), null, "")
      workflowPublishHistory: =each(related("workflow_publish_history", "versionId", it.versionId), it.id)
    defaults:
      updatedAt: '2027-01-01T11:34:07.823Z'
      createdAt: '2027-01-01T11:34:07.823Z'
      workflowId: spY15sJGjMMmy5Xg
      nodes: []
      connections: {}
      nodeGroups: []
      authors: Demo Owner
      name: null
      autosaved: false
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
      - shared@2
      - tags
      - parentFolder
      - activeVersion
      - scopes
      - homeProject
      - sharedWithProjects
      - resource
      - usedCredentials
    references:
      versionId: {to: version, on_delete: cascade}
      activeVersionId: {to: version, on_delete: cascade}
      tags: {to: tag, many: true, on_delete: clear}
      activeVersion: {to: version, on_delete: cascade}
      homeProject: {to: project}
    derived:
      checksum: '=fingerprint([it.id, it.name, it.description, it.active, it.isArchived, it.nodes, it.connections, it.settings, it.pinData, it.shared, it.activeVersionId], 64, {"005439df3452": "b476924d79cb8129ccce93bd1b9b787d07a9ce3bff695978978fee6bf4b68422", "006bd40a781b": "bfe37bc8eda433b0600313fd7df9acdc118dcd7293c35722259a5e9bb2c1fd7b", "02298c47bb15": "ab39559e1603af5e89ae880ead6a9704a0f0d8a504d44064fe35986d9abe2bcf", "051155c9275d": "0afba3db3d2f2378b30d2944c83371014174c6526787eccd847c7b69ccd7b49d", "05e0a8517563": "c130d660bb9b367fcb4fc538f8a16fd9aeb63f07e6b7e374c6db0fc7dad09507", "07823cd5cb19": "311f0ac83f4fde67fe4611c724c0ee18ba96dee22a2e3d9b11bde214a89845be", "091e9133d2c9": "96239474174c49676e26c80af335ad9c8bebf42585d81dd847eacd4e70409e8a", "0a11ce70f909": "85042f36955dd801e339e2a838e80ebb0afbe89f31c75515efdc1d43cd756355", "0adb04e6c5c7": "12adc2a27afd0a9729da19904f1e63fc4967b0d2c544e5cb9d972223082152a7", "0b670f757056": "75607881bcd8e8e8336412da7c7d829a9b5a9e1dc095073f0a4fdebd6cd9c3f8", "0b7c6cef8222": "edc876bcad27432f0a3c9529a3edfe66c8b7f4f6778a4ad0e0204818a551a180", "0d8b734f2fb7": "ee202f8c1220285c86ba38608fb6cfde5bd0c796ed972ce6f012d6eeb3ac3fef", "1051e8c5e5d9": "7021d64e6dca93b0a6a0e0f4c9030b39480d22554d7daac80bb9423184963ca9", "10cef6a0e7ff": "6cedab7d1cc63487c2ac596dd19578a467cab2cc956acb8af50f18c00479dd76", "10e74bc3e175": "5c1b6654ece2fadee11cbfcf249ad4d3cc63f33c31229f998cae5d3eb40c795b", "11e57f562ef0": "3523bac5efcea393fd32f0a353c12d1150d0c33d8c31ae5954337add98c8f37c", "14839d8866cd": "4a0a29d27020edbf00b3b87b9e4944c158677663b6137385422f16d7f742d253", "151c05b6efd0": "af9c1f56a4d7987d17949a06b5608e9d603434f7d5676a73e463418965a1549b", "15b59f0e3657": "ad77b4ada96f6577862c8ef35d6d5f92bb75e9461d88c975cdd7235d36eb242c", "15f2725ca265": "9a3940e1d27fecee764f38e1663069922713e14e6194d083b68b2e1254b719e9", "163c5736fb9c": "9712ae2a1cb6f63ab1e8826161e923c274e189a56dbad88dece073bf70be6bea", "1703b5ee4fb6": "2e67fecdf809b7b34067ec8c3b89701af02d9e8a4611fd9f2c6469d381b06b06", "1744bd219759": "acd5651d4bc2e8be5bd97d5afb06ed777f6348e17d21e248e1247687b30b6fbc", "18b68af610c8": "aff5ccc30f50891c8349689b1b2292e9f9da3ab0dc7b20f3dc36c3ef8d1be77b", "1aa08aa7dc30": "99c37ee55cc5681cde7169aed35f855738769d069d712eb75e9e401d7049f2d5", "1b937bf660fe": "ee4992f409002299de2f7429134009eb956bac593c45550373492478266277ae", "1bef2a70fc58": "17c84f6847a825f12b568559a515b38f1219e0db99d94e1a9ff175bfd984a4ec", "1cbe714d60c7": "5f99d051f85c8a470580962804d4b550787909d6167b48ad053ace3c8c6ed094", "1cfb4e9b19c2": "66fc36ac42bc29ff1e225a85dfc4d053189cb4d04ac6a8b3d5002eab8f18a2c1", "1d69af89a939": "7ae47c483ac254b674324d9c21daf4ce4974e46b2a9789f7d40924152ea8fe55", "2039cc0fa52a": "8322d8dd54f30289947aa183eb1832fec4d559dd4d0833c34f4246cad59f074e", "204aa839b131": "2d3d19506a7dfb30ec523acc1533354e1276a5e7e7ba270fb4789339b6fbcfdb", "2064715c7c17": "032c9f921eb64d3f3cdd250479d6747cf0a3e404f4003889b3c54e2dbcb76c3c", "2097d049d194": "0bf10cff11fd9fc878fe7fdd54726a66c31fed12aa7149a75394c3d5cd975a07", "20e697dbeab9": "a3a8877dc4f04ff3c06339ce9200a4b7a5f577358c620e473ccfe5f22ea10053", "2373481e902d": "3d62f4ffcfaa30157cb5ed50911893332b6d99fcc3cfea1c4edb2dbf87cbc2bf", "25eda36f052e": "ffe95ea2d547db17c7e1f54142daccc8b77b298901fef0e2a9ca70f4611e00db", "26956957d2d2": "c7e93a11a26d68d054398f09494f1f2d57d873edd3c8dc2beef95d37487bfbc7", "27a45050eb0d": "25bd1b2766984d5cdfdb42263ae8b6657e6afcb4e4dbb88bb88316bba299f331", "2818174229cf": "5556b3674ad53df7b31dabf44347d4fa5b4918e292a00c3099ceb43a009cf10a", "297757cec575": "6c58956d091d6a6f1c5a5b738eedb0092dda1129ceba46d79f3b82175f8ff33a", "2a5231524658": "0bf495e3b26929a5eb3f2b32bd3da7066ac388585464593ed7a94ec5d0f59760", "2b5289c876df": "89782c603f37617544d6e2ea607987baac604652a176efb6629688b200306593", "2e23bc1cf83a": "03c21074372ddd1362a0b6da01d5316b0bd0704bdb4b9f577c27023d9bae4bf8", "2eb25649611d": "64effcda75858bb9908ef9af460833390d4bd65f73336da3ce40ce65853d2478", "2f34ab435631": "156119817f3a1e533eed18b558027f3d4ddf77fe39659dae92f7746555e10e57", "30399cd666e1": "c457132a60b59283012a09c803cf6eef099e91900bc86480bed25ad63428b7d6", "31f84e50d7e4": "509b59bf805e99391d6e1200a91e536c2bb752f0e1008ed76321c31071f1526a", "349b9f6ca4d5": "efcbfab13c73177e8dee4be466344c689a7de2113b342881229109af6e5030d1", "351e0768b58d": "110b5426c7c30930b7508df4d9af9b7d9a2626ec52eff8e6b6a50021660d1f4d", "357123ea47e8": "5a62b1ccd92680474845502a0f09d89a60b4f98b8f504290439d13b510d8292a", "35dfd1015206": "1fd7c9a6435442a94bf7939116a542a3bb4824978f6dee828658e80a2fa88e0e", "387f8014da12": "d2ea3e8d2a1bbce290f2c3f9decdcb88d44c10a203786ed0aea30dfc1c61ed97", "3927415c4cb5": "ce1a7670439a8510404d53d7e70d658a337064de2ce6e474eec0fcdc2437e80f", "39603dacc53a": "53812d00326dca32a78a414b158e99fff1a394e8c71d00b99bc0d49f06b2d4c2", "398eafcb962c": "c93b92e8fcad49af957e0c4bbf172ab0f28009e363259e73beddc7ff293d914e", "3a7b8070b396": "d189cd2356830214fb5db72aadc6da8c11402b373c801c9e2fc35c7f25d49ac1", "3a8c10106047": "be48b0e0e5014a7cb1694f7bd3ef3965fb5849e0041af55fd0506c5b4ece892a", "3ab564470ff2": "c8420174e2f9f4e3d270a6a8eadca6b4eaa4b8155d797d4f7057abba4ae8c099", "3ad5988ddb27": "a013cac504cd92255dbbf10ddece98e9ed1e344253f0b2087a5b050d14680e83", "3b659b456aca": "a10d33efe1e021966fa2025be9fc997ac2d226725ef56ce8e8e9443754ac6061", "3b8265ba38d4": "2fef4747a94078fb0ee5f36d10db69d21574dc96a4ee91c85bdf72d304ff49ba", "3e36331d2e38": "b2fd7a5f2f0a1fe6862c4dba579cf0a90b75ef764a308e2e0be44384f9bb18d8", "3ec0f1570637": "4e40856e0bcda8df62c11fb9544ec7c88ecdc99a57ef25ce17c36098c1c249a7", "3eeeaca80df1": "cd9131d0874ef38008903c8b01f175d28c7624b51cad6ed4d3b21680d2f1b222", "3f490a704221": "ea1d52f367abc8744c58bedf2e8844e39bb5a38741c5891cba4119d4e6a787ca", "3f9c52cf2cdb": "8b75eaeb7288f7042025bcb0709eb5eec6dbbceed652403a73c20b62f52f7c8b", "3fef9cd9a951": "304aaa566b0f0e3b5257ceaee81480769010ec5fd307790752f1890e529b7d7c", "40c0496602a3": "ffde73284d60b906029a13a3ec7cf546ca6e0e4bc044606d3413effeea9509aa", "41a724256837": "9a08253115f749f1b2c47121960a96a9a787d743e6ba3ce4db90cf376a5624a0", "4260ae156b71": "462de9b8c390b71fe1964f3ec881271c9f42cdea1e1a8dd2a740322845d20867", "42b65e4416d2": "798543fa04b53cae6c1d0b44d534a88398e57530704c6e1ccd34ea2983c9822c", "42e108f98ed2": "cf12adce47362a6b155898b17c3f0a2dddaa3385e2deddd2d5ac100e95b934a7", "4438388d1c3e": "55898095c55e1b97e37ed25c5a95527ef600b905345b3ac4a6ef112771335b7a", "44f99d579603": "3b809ad077ccc4d5245eb59e1b0281e43e007697290ffab94a422e72839e7fff", "45523265fb5d": "72096af52cba9abdc90d283f780bcae14853415b808e6aefa92afb9e6062996a", "48964abc3056": "83d4d78cdaa8fcc45a466d5a2656bfd772e58e68447e9ecf8475bbec5a17b537", "490c6ea70fd6": "7b4a4db527d517df91e8cd1a9a9f862e723ce13338651ef8371e50a5942a7422", "492c5cad2a8c": "a93ad355fd97af78ae5bc36505a044f1d03ef4cf1a1f8a95f7f0a2d653927ee4", "4bffc27d83e4": "cf6ea493f33b88ac0cbe9ef719ab262826289d327a721b93034d123244b1fac2", "4c0691fdaac8": "417af6648bc13330fb009aaf16b9250361a137b79852ec1a4f4810cb572a007f", "4cf9712a98ec": "63b5d94bc6eaae95aef83ff6a1d123129961b772d5a1113f7165246234770a13", "4e165081dfd0": "4719696229c9fad3aaca3098cf3408ab4c8a3443b5a869214877612a08fd9452", "4efd1ca683e5": "6d17b89a6b577bb95a1f0cffb057578c13427208115c6d67e314045d210d9d77", "4f56a857bcc6": "ef67a089fddfcd6714574f426e99bccf97d88b244721c7238fdef2b6bcaeb9a0", "5026c1a85a60": "c935531c0c0713c623f0b42b21efcbda3c51995c74ac27d35b6b84193f6e08f6", "52bb8d1e7553": "7a5f36fa4174af3c54022fc2c8eb5cc0006166823e7603a1b7a149d27e5f0440", "52d35bb79f05": "a08406e92c880dd54cbb873d85df5772278f62eec3d635b4e01d1e52c71c2d1e", "532fa0f54df1": "d1c8ac0c6a584ef9c29f0bc01fcc8fe3ed27bed98d2817d5c6b646ef2231d367", "53e1963a08c4": "290bfe3a2f5bb04613e003cad05326589866b6036869cdbe2856bc30f688ea77", "54212e7b48db": "95c9415329982b2cecbf406d2eef55b61cd863427f52f1fca82a8f3ed049aa55", "545be6766674": "9d6beca6c4ade9d753ff9a52100edab30a3c27662cee503bea11acdafbd8ca58", "54be7c4d848f": "eb92199b3232b7094ea860d66df707509528976a4cea073f17a6be60ec0e72f1", "56a27d86780b": "79a78514deee1d75f3c616f23a733e271a0be530a5e5782df1474db98b50605f", "5747f95e4c07": "658e8b6556c2771cd87006aaac58b2d25c6f7dff1a152af9b0860d06b080d316", "5750d3c3a94e": "101fb524b38bf9db4a4ffe2c4d9f09ccb5190b536a093ea5d0238d8d157fa1bb", "5acfa423260f": "f1eb7175f39d7ae9b57c00fc62bc4cd7be2603abb06199826c49b8a5bafc1589", "5b008c72fba5": "bf99a936880d452474c29b2ff9d2337cf31c3698fde3d65b071d7ed1b4f50ac3", "5b2848dc61fe": "31fbd4e8b2536f05f72be2861f81054464adf4970b50dd19e8bd924ba20ecc6a", "5bb39c0e0e90": "56107f3187a6ffb2c99eb541815a374a756a5065e356d1eab99c8978da5ea2f3", "5c27826773e7": "acb870a9edf92719de74c36e3b33ef5dbc049f6c99b610da560c99301be2fd3d", "5ccb5fcd6b3b": "097c4e497ba37f3abb7d5db92bc8bff3b765f88de91f2b1025a2c14e13dbbb90", "5d76ec36088e": "57fe94921a668d0255641c2b388c54e4f070e755b70f92a52b464b738140f23c", "5db1f9c1fec3": "c86d90384187614f1b93d2f427ddd501558d29b2414b816092c9f781e0dd5154", "5e34ec82bdd2": "bb477396034115de6fd705e8ca79fffef1adf2e707c6a7ce7e69b24d3f01e2bc", "5ea542b49a50": "a4e8f31972250b32ee980462b528ae136bdf09afef544e6db99a1ccc211e54a5", "5fc90e1ea8a7": "532115dcb4e38090fdb116c555853b7e86122fdee2c458bb2d3bdde264efa4a9", "605caa9ed41f": "25255f43e797e0ffb5a02d37f2a85acfb1758f580734b1cf01718eb24c5badf4", "608278971273": "45a00181296becc5366131cac523f9dfb0b43138f38378cd06a96c1dfda11d26", "6137f99a75fb": "78daeef9dda7ad042f3932bf2bd3ed0a721e057bc22ba0674b27f257df52475a", "6165e1e58f76": "8bab28ee7a6f7502a9b89f0c1953c760c8c4bfbf30879ceaf4004f92225bcc97", "62436875635a": "860b6faa5f3b67d8b87c8c73f9cbef239d0b2e7721ecf8ec6cfe04266fd1918d", "64c3d47c0669": "075aa48bb27f5bed77bf8c8aea02f8879e5e173c6fd6d486fce67111fb46e4cb", "65efb6a807d2": "7c27ecba60d3d93d12056c455a60d5ab2fb31cc3c38fc4a5425122701e72c90f", "673940f48465": "6a8af0c25dfc446657709955e79e93f399ecf1260de226a6b091e5b79bce797c", "67b11d9b666c": "06a278a4b3a4f80fdb93b50e44b0f1a4cc346612a4f3527470e002256f3beb9a", "68285a142495": "efa5ccab4f27f1d3463f535f61bae873c6f302675b67fd2038b672cfc384906b", "68b5c01ea519": "8175f85fc292d8c0622e229b73c18dbf9272d55ea1245a4e1e60082e623d4cd5", "6955520b66f4": "07954522eb8adff83963b404cb9c29fe52357d9b3d41625171c4e46e7e745a2c", "6992b05951b2": "629cbab3f66d1b0df1c02f564b272fa0d9098efcdae95799d00887c6fecc6c52", "699989f32978": "30a0d4ebd21301c1a30160c0bd266fb1d733765503617759c38ef1e545889545", "69fd22d1716f": "461ec55a4f19e29f18ac9f08dfa7247ea2e5d825c23e339644b0dd252885b79e", "6b29ffe7c320": "b0061e10c0269ed7c27b10d9aa1af2eb0609b7fb13c663bb31e0e8ce1deab60b", "6bf897347a8d": "83e597b8776519119477d37f3e3d11359b9cd2ad68d6ba1ba982f7df88de0b8b", "6c34fdbe0cb6": "28410b460c33fe55630479db40da5766deededc36d024d4c28f141c44b5c9560", "6c3882c26747": "27b4ae471e2268090499d03852e6d0802830ab260d782b5cbe0ad112d7fc2a2b", "6ce90a665ea3": "2e2e4c2e78914987a213d20aafb1102556bdfb74623fa81610dba97406a4050d", "6d20b5fa1f07": "9a868969e8f2cdca65138ff89b0a61126b84b8c2df10f3b7bb519c9618064a73", "707b46196271": "aa00ce0f7b97bcd6956603086c2732b271c481098eb08da7e7a456ed497d1fa7", "71efae0ae9a8": "47601b0fe3cc3ac04cc606b26a47c3613339d2cfe719047220aecf4ea497ffa1", "724db59302dd": "d8be52277edc0501195107bc56c68ab7b629e8add2370c5c4bd5efea78a6f36b", "73a7c40b8b34": "1c4a648dc9a472e4a5aa7e9442031deee26ef376578364a343f805b04ffb6f10", "73d82db1fc8c": "08256e33c98cea2d0a8d66cb470bb6c6402589440deb012a684b0aef43c24418", "764847b8e93d": "17cd01a4861cce7dce1a300955051304a367b95989d44e7fbc63669ed1824175", "7664688a87ae": "156b76f08b3b26060ad8107471533f9d23393d64f438faa9b614d48d486fa59e", "78f1b19ba911": "4bd50fb327827246a1619d42346bec99c28bdbe19a00bc87a81c2ad4928e12e5", "7b6047f2e542": "42cca828be7e02f07cc882cf68ff71c1d1d4a8394cd69f875a59fa0f99adb725", "7e71fc3b27dd": "cbe610b937baa8b3cb84d4ff6f9dccb091e35dd4dc4a5ac540d4a96ab7fc9971", "7fe737f5414b": "8d35d4697422eb267b9219892081d3bf2e4033398f4edac40362b199a88a3423", "802aecc96b8f": "9a29959b856058082e1806ff732afa6bf1393ac330cd850809d34d756598ac11", "80339ef3af63": "e4f06dadedbdab2b9874e8a11680798f5ad241d400df73a6cc11dfc4f3a680bb", "81b53cd05812": "d08a6a3397601f5d4b99577ce1fd8855f93714a8407ebc8e55005d1654677280", "82dcdb3062fd": "014847f494cd6d47aa4fd1a7b2477afe4607649b3abe767abda066061dd20692", "8475b6a5607e": "b4af412e873842359357d8bed6a9ea8295a8ac05c51fb914cfef919565063460", "84d2d7acbf97": "e3b5734f9149626498bb6272424b2e0f78895fd4922f41e98672fe90e96729c1", "858d696fffb9": "32636ec98e51fa6966b4025667830dd031e07453001926d90c81e634e735b2f6", "88417d1238f7": "965f716cea0fc4c9fb284e4f62aa60d820ddc2f33bfcf630022a25191d1aab3c", "8860c2a27af2": "2d9f253bb47ffff0c9da2d825a49e459da609f6aeedc5253511ea387e66ebe7c", "88a7a8414e96": "e91612b6020837e52b1ed5e5e7d0ebc594011ef4116b11f94d1efeab9dfea3dc", "8b1b48b22ccf": "24b9d723f3ca199de625aefe6955c52f139e04594acc503d1989008990803904", "8be6f6711c27": "4a73f9b024f24c10fbcf918abccc663f7020eef8fc8610efbb96d44b877fa19f", "8c5985b87f27": "e20c7eb0da8435e041e8e78278095a73c9edf78651cb7807cf7cf2269f96bc2e", "8cd432d3b171": "311a22678800c193fc4d6a1412a7fef303e891fca4e010cb28f22547b37cd93c", "8dc7b05216e7": "c7455e5060a7065fe606933deab34f6ea2e5b53e5f6d767caedf4577f4ceb5b0", "90d3a537dec5": "99e455715868d144198b482c8efc9b5729954687bae434499f2cf9fb1b9a5782", "926360cc9dd7": "dbca55ff1816d5c24fb89c9ad1c7087ad7dfb1c3b1cece61af1d565e74959949", "93747d132e4f": "fdf9dd28ba2650039ceec0a2afec3987f834b898a5a3e233f1555d5c1f145fc0", "9589428aa43d": "61529ef07e6a56b0bfcea2251548f1377b5f9d0b29d0bb82222a4827d5e12ee9", "9712d0c0a2a7": "6954279e23ae88dc329ac97bc2de833ff382d4a5c0ee26e19bf6ef094a2bea66", "97603bc8bcda": "3c1ad24ac775dce16002941eba774a9697f5ff162a175cee44ff1b46c5b8d4a5", "9781d9bc48ca": "2d221b14d33265cb8a4e394995ed4e16fdf476625d28c54655d5c14a56a5b439", "978abdf555dd": "93d2ed1fc9669f7a8f564608a920090b342aab8c9f4d81630d4d3a381a52abc7", "980cab4c281b": "bf273eccf6b0745c232faf609436b3f9dff669222f846b8b68516a8756ff089b", "98bc8b739fc9": "a9195f59a820be8b7ff9178386ba4960e46bb95d6bf86ab362bf19c805248de1", "9a4e995ebaf6": "ce88a030f0db11d118de75de61fe921778297fb6c1b660bae7c9c82c67e6be03", "9a713f44f0ac": "d17e6d0945abd8ce3e1533ff1d84733ab25ba58e8449cf674269f4d551afb301", "9ab65a7dc506": "3ee46aeab79da9560cca9ff044eed5e211ad7ca92cba7929cc3ca9dcada935a9", "9ae6f2b7c83e": "907353c61931862325681c71e1c7fcf99e98a6cd0d3f973eb6a117bd6fb0a8a9", "9b584d8fa37a": "118ffb1703bfd94f6fff358f78bb0476997dd11ab331f785cd9e7295d31177a6", "9c31a724fbfd": "505d831337466c5bf5899ea53b0ba229ea651f2bb7c2d662f688e6b8cade5978", "9cd7cd1a0230": "a5daf9052c73f42ee97205bfbcf1b4e55012566921d9355f88034803269477eb", "9d2d48a64433": "1f7b1a91f7b9ba6a59e7bd434eab607e3b1d5f4bfeac4dd3d3e912ffe6f771c7", "9f034224ed41": "fffa9b8b205366f6e07394f8d97cedd8204605e4ee405cf3fa39b10ee3d4ebc7", "a25186d02b31": "95f9ca96a55fcdd15498fc842b41c10a3f625c8efb36301f67c7505dbfb7837f", "a3aec6e87ffc": "f5ed6da11f11f3f2a334ffb1d2239c42ab6ee4993e00128503a906d7ffa5ae59", "a7fb5f65595f": "d4918edc652089ec91404082207488a5ba0f443d5c45ba7e423be0227db56751", "a9669208f136": "58ebaab7353a4bd9395c39b3aca8980549e9d99e52015a0170175878dadf51ea", "a9ab095d0136": "3c3490acf2816e50b09190ee911a88f5a740a9f58ea87a89e645bdd9af1b7752", "a9bcf322aaf2": "bf0d0d3bdf983d35212e0e8555756d32e16155a11304c5e31c230c4d85102c00", "aa52854ee428": "ab7609d5288cbec4f13aae130011edbf0a4a50cbf540fed86955afd2c793629d", "ab3876a905fe": "1ddb768709b2274dc4617385d90453b5495ca054f700e28f1db9d9bf80209cdd", "abe2a6507167": "8174b9176054b223882dbc870a78564de8a3054eb4af9a990a4e9a48da3c25a2", "ace7551ba5e0": "652bb3cbb5845e8ff669df0caaabf9087b6b324e63c376d98640d568828a8aae", "ae0bcf21c89d": "b28cc0ff8f65ccd4000b6a8570cad4fb3d7d7d14d6ddc96de8ec942f808f4d37", "ae145f40de83": "2233b90cdff9df03a77cf5aeed52b0ddc66b58978c2c89221587f9a5f62e0d3c", "b06e931eda22": "81a24ee44085f3161056260fe2d75cc6ae34e7a79d0cbe56383b3fb4a1a0ba77", "b0c36afeeb48": "49422acec2956101dbd26e1921e12ce1544bf314d0ed7b597db40c9d760fb505", "b148d06f48b8": "e8dc344fd662c7ea34692c792a226fa516ccfbc4f13b90c5d170fd5cf8c895e3", "b37cf13dcf27": "a897de675a8b76c37935684d3490ff8df8341275f0c80a2976262308b0d1129e", "b40a4d2ab7d4": "3d0ce3805ab6e826cc2fefaa90248d7f8c9a50a10b1c9a8b1949425e4efea3dd", "b448914a3096": "02be6cfacc276a6604fedcf36e7bacb797c43bcc898d13c23f4b08c1de7b60f4", "b468026c8f0d": "b176757de7cecffce447635214f4952cffbaf82aa7764b39f011d267845a5092", "b4fd4792f61c": "43c51ddbedd999d9db3d36ae367861bcb7855d02e3d5d4f79a3ad89a0a333d18", "b514fd7998c6": "7d8deb97f7dac007fa7ba85969bf63e5f5422c3ef38e9d2bb865f914870fa633", "b548cfc093ce": "c5c1116d9691a6e2618ab40349e1936af0385ce9d31901359a009d3784bdbdb9", "b56c0beafceb": "e4a8c4b762cc4c7062fff8715c6a31c3e2aa0161e681e6af29e059273a396ec5", "b82031771d34": "c3d02da31c592d423820c98d943f264b5ba8df1e53cedadbfc29de9af25db08f", "b82772ac8049": "ef1513f742ba4adfaebe338e1635e9d06189fe222c3219829f82bde15b41cfc7", "bc32a3e97d0b": "bfab92f7161b64fe47110204963c627c777f513916aef14334b221f9e5c37097", "bc483a46f373": "60a64516648e3562a946f7bc43b5473272a0dccc94708e9345592bfc48754c93", "be27fbc76cec": "d619f71c6c72d8c9001516a94547a894d2e394814faa404ff877c45b86358d80", "bee3316bf606": "3eb1149f182c862b573a9ce6338f08e81bb0521f84dda78c46bfac29ab413401", "bf3b5b381451": "d187fc690b4fb95ea75ec3acf04f921066051babc6464550b55989beb936de9e", "bfdfed4519ce": "63b3ecba41fb91e54d29d54e1ea305e450f55038de0ed1b5dbda22d8fac87625", "c0211e309937": "d1744409c90ded3420318b93c476268af67322bd3a97b3a8b7265670f617808f", "c0eeeb7bce66": "feab697b8abfe10c2987921cc4acc0d02c454daa5a75f1d629f8b16d64cec006", "c17338e4c4aa": "f87ad6e1773f869ddd4a1a3bbfcda3a210555adadb111908d06bea081000ebb2", "c1f165f1b6d6": "165325784d6622e27312cab5ef0e5af2c790714c41e6e0efd5ac9515aa11aedd", "c223dfa8799c": "28ee26cb72b0b793dd6f24903bb5b27629badb2c25fc6a6ad4366ed42850e848", "c224a0069c77": "1c2ab536179e9a52a8a1c548206efb6464c9a256265bf87703af0872b3a960c1", "c317c984e543": "478e5c1960330c1dc4fbc2d6f23c48024c95ac54814d751002715158acd2f770", "c3bd3f95878d": "21c7d2211a76c4e2f1fa720d66d391f08af297404f6a80f21cf48f133c704df0", "c40bbed6a011": "0ff02dd3e20198d82c16ad9b654b357078f57ff1f3105b06b19631b1b54b20be", "c43c06c97199": "1038a567f48fabdedc362faf8b8351be7033e1bafc07cc89889844ba6e822166", "c699448c4399": "1a84f0488528fd055a615e564635b62e7eadc131ca6a8f035592d72cb36e8b12", "c6e7ed465457": "345d97930b8fe2c97ccfd13e4a657172a4900e43e3ac423c897f4a91838c5ad7", "c7ebb13e8a57": "b4c203230738fbca0011f8e8e2b67ca6b5d6902adb63410d0cd9bd66eef5cbbb", "c835bc6db159": "f0d27999bb3e73e4d04dbda85a0935de653daa5c582314ba353769f4b6c8cbfb", "c83fd8f89fe0": "df333d5101ec649a4916b84ceb3d5df20b7944fa948d74d25c88037f5182b35f", "c92fa2715ba9": "5e495633512b8958185bc29348dabae26862e3b1f246b67d25fe11118ab89631", "cbb55cf6e3d6": "87b96ddf66628136b26b7c2ce21b8e0218cf1e64cd1d22dbdd46c0f487614259", "cd2e960c995f": "d46f252df82fa4a7c93ab2dd8bdcdc97e0eda85d2682a2fbc66f2bc9463d0ddd", "ce6038c5c5af": "6bb92da3c39ead88767ed1093ea75feaaf0c50a6b8ad9bd621b3fa05f837cee3", "ce8e77225568": "c8c3e81e52295163d027a843ae0896c62114056bfe153333d15ca793f4136728", "d1c15e3df71b": "095552ab933216cfda7c2821577fbb01ba7a31d16953fff55574340586527521", "d2e125138058": "6e14897acbf7a251b5fccf46f5bc0d9674855f701ce83d6738570ed616ad1bcd", "d4328a3005a2": "3cade297af7aa847f6b364ae6c497ec1098024696719e216b8164539f4734ef8", "d4c00a665d19": "64d3b7333ded7c9f56aaed71e248da87b13bc85d74ac963f0c27847579259198", "d55788f2dc0b": "4c58af0c65c2e15fb0934f268bbc26af4a8f5353bb9544cc188e91dd8e3ccfe4", "d5895c870e29": "26f7946220a03344a0d1afe911208240b597a4df3d1275093aabb7c8c2f1576b", "d81a802d15c7": "1d2392945bc1e734cb2c1298707afc88d565364605af8b1182cef2fef5875661", "d8835495bf5e": "cf6dba23f2108981702f1c36cfe0679214cc696215d1c9360a3b29042e694bbb", "d963a4534aae": "441b3eee0884de9d0eae3f68608032dcb44e9bf03d6ece0e7bec1cd3b5a23fb6", "d9bf22f1bd9b": "04a254b7e0d2f8f191f07f1761b5adc44bb3829db6e16ee7c3e59ee5d689cd0a", "d9fe33a850b1": "9034e1b72e15151b0faef8f34e888faea6df8bf71d07dc2db7a17b5f5e8c2b68", "dad0f1fc34c8": "bc9d30f90c1655d0f27b3ca0d0176e3d1f714c6ddcd832a17b2570d0b93b5a73", "dbacc172827f": "b462f4690d5495823547c3c093c57313273376a77eda9e8e43245d376ae701e4", "dda1c96b857d": "271ba0dde13c161f85db5a167e01b07764ec9a965799ed27d3b6a137782e9c82", "de17c4d5eeaa": "747f6e894e05b9f9f9827ae495a7fc17097bac0148362865e7f5909194c8eed4", "de52f810d116": "679b9338b286ba814ea0e5fa6cdb61cd99ac78f214154dac16546e0d78c88eb8", "e335e7b6d978": "459da314259d1d063e7524ab2bd861587492d81eb6a91896e867c412f04b5116", "e3c7626d284e": "6e5dc0647c431dd94558f2e7415b64d30f5eac52ef04209a719ddaf6584a2911", "e41fa74a3a42": "4b24956654f50c1d6bd7421b983fa7dbd3ac2a57921e63ae102398906f1ddd55", "e57eba886c1b": "aace67b8f858d711e5e597bce8561d06dc9487eab659651af003f444e1e4d494", "e5b1492bd67d": "4c799b90466461f4c5ae3f5132c97c0dce14af4bb91effe60b7b18d069a764a0", "e63e5433ac7f": "baff4444532d1554fd828acefa3106a568be74838a07397855b515a1b29616d4", "e6a8b0be4ef7": "84283f8e4820f4f7293cc530da022db5d456a72ff6ac9fc0bccc1cd1bdf9f06c", "e8995e711762": "66006864fc31966237864d811e9237f6b5005ae1d03d23124c8fed2bafbdbd38", "e91d1c6c9b11": "f8df62200859548afd5c79588b777d58097ddd8dc94dadba9cc34c759c1a66ec", "ea08365c7403": "099fbe58ebfb3b940124f812d9484615ca6c28c10b5543786216e6c0ac638f29", "eacc021742b5": "3244ce8ba7a1cd60d4c8b63b984a81b5d40daedc293fa80449075ef1a2ca0f14", "eaff9d2c5cb9": "b93efa7e046c4002b67512eecae3af7ff31a0125e6adea1da4e5515968f47da2", "eb8b2317bdeb": "d9ae7636643466e5f144ff9909854a4a4a0eadfa209f139c572f8252d6bf3809", "ec4b9bd0eefe": "2d6839b360d901bc993b6d13426edd1d1e990c7d95598a56dea5cf01fa7c656d", "ed283c325739": "8ced73bccc74fdf117d7ba170c23d80d912ea5d776ffbe377767997558496973", "ed74d7e5eaa7": "d87e6829ae5882aec0f1f5ca33f8efad6bf1fc9224ae4fee226f8f92dba26c5b", "f02a6fd94123": "645e67d3bb61c8c8223843fed30b13f5689b8177a3352f442343009eea95b10c", "f25a6ad2adfb": "2a48728cae81fdc7919734aea0dd73fae14067e3c8cd299899ddee8b9eae885f", "f29d7ca0e340": "a04b5bd6a2e3be879b10a4119c756e0a1f5f49935b1b21dcfe62c5c69df3f290", "f2d5f08a6209": "3eef34c30197cc1bcc2b5c2dc5a120c2c00a4559346e261190153aceb99b0885", "f3536332d0c3": "f79b280a973163d42391a2b137bc9539387b9b5c209753ab73fa992a6a7ac2d4", "f3598a801096": "76ea411fc3c32d2c2e8d250118aa66e68507116bf11da9288c75b90703664f67", "f400450244b3": "d77fb30231d2d7af61ed8368d79ddd6cf315f5b9bf4d37dee7ef5caa8901f21e", "f485c8b80111": "3c613c09bba9dd12d428a25498a8d8e60037c5d8b283fd2c9b8a4a0969854fae", "f4e453b0540f": "ac1eb84d557d236f5272c39452af63e4312f2d2115c28560282677d46ebf4079", "f508b2673f47": "ce02935f63e5bbf7195a5a6bf0323e665b38dc0e9580841518ccf424eecf132d", "f71460855c49": "e72985cb244d75d449d84b96b7b204f3f013c47430d51170926f44f755026e8a", "f8378d10eb74": "5af7b5886fb31147a501113800c4da867c093656ade43d590b22526641453b8f", "f9073c9fdd5f": "3ccb5bad6d158b973f93882fd2f40337c7aa915a16a854f07a6d778683ebbc04", "fa8865a5747c": "811477126fd2d889827a10e6772b7eb1348a9b84b117cfe4008e07ba92c03ec5", "fc46c38722cd": "5bb038507a1a3912fb69409c05eb17d9c064ab6d26ad06f8f2980f68a6a81282", "fc4bede91121": "edde55df1407af05607bd74cf5c1c7bd12618686c23fc01b48a6e7c7edac57e6", "ffaacba1c40b": "336792dbab20bbcc2c09dbf39a091f7684f26708259a7a636018aedeebdb9e36"})'
    defaults:
      updatedAt: '2026-12-25T06:32:19.397Z'
      createdAt: '2026-12-25T06:32:19.397Z'
      description: null
      active: false
      isArchived: false
      nodes: []
      connections: {}
      settings: {}
      staticData: null
      meta: null
      nodeGroups: []
      pinData: null
      versionId: '9552764c-4402-4243-9a88-8e05ecda8c38'
      activeVersionId: null
      versionCounter: 1
      triggerCount: 0
      sourceWorkflowId: null
      shared@2:
        - role: workflow:owner
          workflowId: rCSgRwNzewGYZAWK
          projectId: eNVWsUry0tdDEwYE
          createdAt: '2026-12-25T06:32:19.400Z'
          updatedAt: '2026-12-25T06:32:19.400Z'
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
      homeProject: eNVWsUry0tdDEwYE
      sharedWithProjects: []
      resource: workflow
      usedCredentials: []
    touched: [updatedAt]

  workflow_publish_history:
    key: id
    fields: [id, createdAt, versionId, event, userId]
    references: {versionId: {to: version, on_delete: cascade}, userId: {to: user}}
    derived: {workflowId: '=row("version", it.versionId).workflowId'}
    defaults:
      createdAt: '2027-01-01T11:34:08.180Z'
      versionId: '3e53fd1c-d8b2-4841-88e5-36d7e8ad288c'
      event: deactivated
      userId: '8c5ac369-d95b-481b-9ced-e500575fb2e5'
    counters: {id: ''}

views:
  credential:
    id: =it.id
    name: =it.name
    type: =it.type
    isManaged: =it.isManaged
    isGlobal: =it.isGlobal
    isResolvable: =it.isResolvable
    resolvableAllowFallback: =it.resolvableAllowFallback
    resolverId: =it.resolverId
    createdAt: =it.createdAt
    updatedAt: =it.updatedAt

  credential-2:
    data: =it.data
    updatedAt: =it.updatedAt
    createdAt: =it.createdAt
    id: =it.id
    name: =it.name
    type: =it.type
    isManaged: =it.isManaged
    isGlobal: =it.isGlobal
    isResolvable: =it.isResolvable
    resolvableAllowFallback: =it.resolvableAllowFallback
    resolverId: =it.resolverId
    usageScope: =it.usageScope
    scopes: =it.scopes

  credential-3:
    id: =it.id
    name: =it.name
    type: =it.type
    createdAt: =it.createdAt
    updatedAt: =it.updatedAt
    shared: =it.shared

  credential-4:
    updatedAt: =it.updatedAt
    createdAt: =it.createdAt
    id: =it.id
    name: =it.name
    data: =it.data
    type: =it.type
    isManaged: =it.isManaged
    isGlobal: =it.isGlobal
    isResolvable: =it.isResolvable
    resolverId: =it.resolverId
    homeProject: =show("project-2", row("project", it.homeProject))
    sharedWithProjects: =it.sharedWithProjects
    scopes: =it.scopes

  credential-5:
    id: =it.id
    name: =it.name
    type: =it.type
    createdAt: =it.createdAt
    updatedAt: =it.updatedAt
    scopes: =it.scopes
    isManaged: =it.isManaged
    isGlobal: =it.isGlobal
    isResolvable: =it.isResolvable
    homeProject: =show("project-2", row("project", it.homeProject))
    sharedWithProjects: =it.sharedWithProjects
    currentUserHasAccess: =it.currentUserHasAccess

  credential-6:
    updatedAt: =it.updatedAt
    createdAt: =it.createdAt
    id: =it.id
    name: =it.name
    type: =it.type
    isManaged: =it.isManaged
    isGlobal: =it.isGlobal
    isResolvable: =it.isResolvable
    resolvableAllowFallback: =it.resolvableAllowFallback
    resolverId: =it.resolverId
    usageScope: =it.usageScope
    scopes: =it.scopes

  credential-7:
    updatedAt: =it.updatedAt
    name: =it.name
    data: =ciphertext(body.data, 16, "U2FsdGVkX1")
    type: =it.type
    isManaged: =it.isManaged
    isResolvable: =it.isResolvable
    id: =it.id
    resolverId: =it.resolverId
    createdAt: =it.createdAt
    isGlobal: =it.isGlobal
    resolvableAllowFallback: =it.resolvableAllowFallback
    usageScope: =it.usageScope
    scopes: =it.scopes

  module-setting:
    key: =it.key
    licensed: =it.licensed
    granularity: =it.granularity

  project:
    id: =it.id
    name: =it.name
    icon: =it.icon
    type: =it.type
    description: =it.description
    customTelemetryTags: =it.customTelemetryTags
    relations: =show("user", agree("order of relations", sort(row("user", it.relations), "_created asc"), sort(row("user", it.relations), "firstName nocase asc"), row("user", it.relations)))
    scopes: =it.scopes
    rolesManaged: =it.rolesManaged

  project-2:
    id: =it.id
    type: =it.type
    name: =it.name
    icon: =it.icon

  project-3:
    updatedAt: =it.updatedAt
    createdAt: =it.createdAt
    id: =it.id
    name: =it.name
    type: =it.type
    icon: =it.icon
    description: =it.description
    customTelemetryTags: =it.customTelemetryTags
    creatorId: =it.creatorId
    role: =it.role
    scopes: =it.scopes

  project-4:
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

  role:
    updatedAt: =it.updatedAt
    createdAt: =it.createdAt
    slug: =it.slug
    displayName: =it.displayName
    description: =it.description
    systemRole: =it.systemRole
    roleType: =it.roleType
    scopes: =it.scopes
    licensed: =it.licensed
    usedByUsers: =it.usedByUsers
    usedByProjects: =it.usedByProjects

  role-2:
    updatedAt: =it.updatedAt
    createdAt: =it.createdAt
    slug: =it.slug
    displayName: =it.displayName
    description: =it.description
    systemRole: =it.systemRole
    roleType: =it.roleType
    scopes: =it.scopes
    licensed: =it.licensed
    usedByUsers: =it.usedByUsers
    usedByProjects: =it.usedByProjects

  role-3:
    updatedAt: =it.updatedAt
    createdAt: =it.createdAt
    slug: =it.slug
    displayName: =it.displayName
    description: =it.description
    systemRole: =it.systemRole
    roleType: =it.roleType
    scopes: =it.scopes
    licensed: =it.licensed
    usedByUsers: =it.usedByUsers
    usedByProjects: =it.usedByProjects

  role-4:
    updatedAt: =it.updatedAt
    createdAt: =it.createdAt
    slug: =it.slug
    displayName: =it.displayName
    description: =it.description
    systemRole: =it.systemRole
    roleType: =it.roleType
    scopes: =it.scopes
    licensed: =it.licensed
    usedByUsers: =it.usedByUsers
    usedByProjects: =it.usedByProjects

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
    updatedAt: =it.updatedAt
    createdAt: =it.createdAt
    id: =it.id
    name: =it.name
    usageCount: =when(has(list(query.withUsageCount, ","), "true"), it.usageCount)

  tag-4:
    id: =it.id
    name: =it.name
    updatedAt: =it.updatedAt

  tag-5:
    name: =it.name
    id: =it.id
    updatedAt: =it.updatedAt
    createdAt: =it.createdAt

  user:
    id: =it.id
    email: =it.email
    firstName: =it.firstName
    lastName: =it.lastName
    role: =it["role@2"]

  user-2:
    createdAt: =it.createdAt
    id: =it.id
    email: =it.email
    firstName: =it.firstName
    lastName: =it.lastName
    personalizationAnswers: =it.personalizationAnswers
    settings: {userActivated: '=it["settings.userActivated"]'}
    disabled: =it.disabled
    mfaEnabled: =it.mfaEnabled
    lastActiveAt: =it.lastActiveAt
    isPending: =it.isPending
    role: =it.role
    signInType: =it.signInType
    isOwner: =it.isOwner
    featureFlags: =it.featureFlags
    featureFlagPayloads: =it.featureFlagPayloads
    globalScopes: =it.globalScopes
    mfaAuthenticated: =it.mfaAuthenticated

  user-3:
    id: =it.id
    firstName: =it.firstName
    lastName: =it.lastName
    email: =it.email
    role: =it.role
    isPending: =it.isPending
    isOwner: =it.isOwner
    signInType: =it.signInType
    settings: {userActivated: '=it["settings.userActivated"]'}
    personalizationAnswers: =it.personalizationAnswers
    mfaEnabled: =it.mfaEnabled
    lastActiveAt: =it.lastActiveAt

  version:
    updatedAt: =it.updatedAt
    createdAt: =it.createdAt
    versionId: =it.versionId
    workflowId: =it.workflowId
    nodes: =it.nodes
    connections: =it.connections
    nodeGroups: =it.nodeGroups
    authors: =it.authors
    name: =it.name
    description: =it.description
    autosaved: =it.autosaved
    workflowPublishHistory: =show("workflow_publish_history", sort(row("workflow_publish_history", it.workflowPublishHistory), "_created asc"))

  version-2:
    versionId: =it.versionId
    workflowId: =it.workflowId
    nodes: =it.nodes
    connections: =it.connections
    nodeGroups: =it.nodeGroups
    authors: =it.authors
    name: =it.name
    description: =it.description
    autosaved: =it.autosaved
    createdAt: =it.createdAt
    updatedAt: =it.updatedAt
    workflowPublishHistory: =show("workflow_publish_history-2", sort(row("workflow_publish_history", it.workflowPublishHistory), "event nocase asc"))

  version-3:
    updatedAt: =it.updatedAt
    createdAt: =it.createdAt
    versionId: =it.versionId
    workflowId: =it.workflowId
    nodes: =it.nodes
    connections: =it.connections
    nodeGroups: =it.nodeGroups
    authors: =it.authors
    name: =it.name
    description: =it.description
    autosaved: =it.autosaved
    workflowPublishHistory: =show("workflow_publish_history", sort(row("workflow_publish_history", it.workflowPublishHistory), "event nocase asc"))

  version-4:
    versionId: =it.versionId
    workflowId: =it.workflowId
    nodes: =it.nodes
    connections: =it.connections
    nodeGroups: =it.nodeGroups
    authors: =it.authors
    name: =it.name
    description: =it.description
    autosaved: =it.autosaved
    createdAt: =it.createdAt
    updatedAt: =it.updatedAt

  version-5:
    versionId: =it.versionId
    workflowId: =it.workflowId
    nodes: =it.nodes
    connections: =it.connections
    nodeGroups: =it.nodeGroups
    authors: =it.authors
    name: =it.name
    description: =it.description
    autosaved: =it.autosaved
    createdAt: =it.createdAt
    updatedAt: =it.updatedAt
    workflowPublishHistory: =show("workflow_publish_history-2", sort(row("workflow_publish_history", it.workflowPublishHistory), "_created asc"))

  version-6:
    updatedAt: =it.updatedAt
    createdAt: =it.createdAt
    versionId: =it.versionId
    workflowId: =it.workflowId
    nodes: =it.nodes
    connections: =it.connections
    nodeGroups: =it.nodeGroups
    authors: =it.authors
    name: =it.name
    description: =it.description
    autosaved: =it.autosaved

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
    tags: =show("tag-2", sort(row("tag", it.tags), "id asc"))
    shared: =it.shared
    activeVersion: =show("version-2", row("version", it.activeVersion))

  workflow-10:
    id: =it.id
    name: =it.name
    description: =it.description
    active: =it.active
    activeVersionId: =it.activeVersionId
    createdAt: =it.createdAt
    updatedAt: =before.updatedAt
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
    activeVersion: =agree("activeVersion", show("version-2", row("version", it.activeVersion)), show("version-3", row("version", it.activeVersion)), show("version-4", row("version", it.activeVersion)))

  workflow-11:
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
    activeVersion: =agree("activeVersion", show("version-2", row("version", it.activeVersion)), show("version-3", row("version", it.activeVersion)), show("version-4", row("version", it.activeVersion)))

  workflow-12:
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
    tags: =show("tag", sort(row("tag", it.tags), "id asc"))
    parentFolder: =it.parentFolder
    activeVersion: =agree("activeVersion", show("version-2", row("version", it.activeVersion)), show("version-3", row("version", it.activeVersion)), show("version-4", row("version", it.activeVersion)))
    homeProject: =show("project-2", row("project", it.homeProject))
    sharedWithProjects: =it.sharedWithProjects
    usedCredentials: []
    scopes: =it.scopes
    checksum: =it.checksum

  workflow-13:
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
    activeVersion: =show("version", row("version", it.activeVersion))
    scopes: =it.scopes
    checksum: =it.checksum

  workflow-14:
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
    activeVersion: =agree("activeVersion", show("version-2", row("version", it.activeVersion)), show("version-3", row("version", it.activeVersion)), show("version-4", row("version", it.activeVersion)))
    checksum: =it.checksum

  workflow-15:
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
    activeVersion: =agree("activeVersion", show("version-2", row("version", it.activeVersion)), show("version-3", row("version", it.activeVersion)), show("version-4", row("version", it.activeVersion)))
    scopes: =it.scopes
    checksum: =it.checksum

  workflow-16:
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
    tags: =show("tag", sort(row("tag", it.tags), "id asc"))
    parentFolder: =it.parentFolder
    activeVersion: =show("version-3", row("version", it.activeVersion))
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
    tags: =show("tag-2", sort(row("tag", it.tags), "id asc"))
    shared: =it["shared@2"]
    activeVersion: =show("version-4", row("version", it.activeVersion))

  workflow-4:
    updatedAt: =it.updatedAt
    createdAt: =it.createdAt
    id: =it.id
    name: =it.name
    description: =it.description
    resource: =when(has(list(query.includeFolders, ","), "true"), it.resource)
    active: =it.active
    isArchived: =it.isArchived
    settings: =it.settings
    versionId: =it.versionId
    activeVersionId: =it.activeVersionId
    parentFolder: =it.parentFolder
    tags: =show("tag", sort(row("tag", it.tags), "id asc"))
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
    triggerCount: =before.triggerCount
    nodes: =it.nodes
    connections: =it.connections
    nodeGroups: =it.nodeGroups
    settings: =it.settings
    staticData: =before.staticData
    pinData: =it.pinData
    meta: =it.meta
    tags: =agree("tags", show("tag-2", sort(row("tag", it.tags), "id asc")), show("tag", sort(row("tag", it.tags), "id asc")))
    activeVersion: =show("version-5", row("version", it.activeVersion))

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
    tags: =show("tag", row("tag", default(body.tags, each(sort(row("tag", it.tags), "id asc"), it.id))))
    activeVersion: =show("version-6", row("version", it.activeVersion))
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
    tags: =agree("tags", show("tag-2", sort(row("tag", it.tags), "id asc")), show("tag", sort(row("tag", it.tags), "id asc")))
    shared: =it.shared
    activeVersion: =agree("activeVersion", show("version-2", row("version", it.activeVersion)), show("version-3", row("version", it.activeVersion)), show("version-4", row("version", it.activeVersion)))
    parentFolder: =it.parentFolder

  workflow-9:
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
    activeVersion: =show("version-5", row("version", it.activeVersion))

  workflow_publish_history:
    createdAt: =it.createdAt
    id: =it.id
    workflowId: =it.workflowId
    versionId: =it.versionId
    event: =it.event
    userId: =it.userId

  workflow_publish_history-2:
    id: =it.id
    workflowId: =it.workflowId
    versionId: =it.versionId
    event: =it.event
    userId: =it.userId
    createdAt: =it.createdAt

routes:
  GET /api/v1/credentials:
    verdict: served
    action: list
    entity: credential
    credentials: ['cookie:n8n-auth', x-n8n-api-key]
    unauthorized: {status: 401, headers: {content-type: application/json; charset=utf-8}, body: {message: Unauthorized}}
    accepts: {query/limit: {format: positive}}
    let:
      found: =agree("order", sort(rows("credential"), "_created desc"), sort(rows("credential"), "updatedAt desc"))
      total: =count(found)
      size: =default(number(query.limit), page_size(found, 15))
      skip: 0
      page: =agree("paging", slice(found, skip, size), found)
    answer:
      status: 200
      headers: {content-type: application/json; charset=utf-8}
      body:
        data: =show("credential-3", page)
        nextCursor: =when(skip + count(page) < total, unknown("nextCursor"), null)
    evidence:
      - 'api-credentials.har.gz entry 0: GET /api/v1/credentials'
      - 'api-credentials.har.gz entry 24: GET /api/v1/credentials'
      - 'api-credentials.har.gz entry 49: GET /api/v1/credentials?limit=100'
    example: {path: /api/v1/credentials}

  POST /api/v1/credentials:
    verdict: served
    action: create
    entity: credential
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
          body: {message: request/body must have required property 'nodes'}
    accepts:
      body: {types: [object], required: true}
      body/name: {types: [string], format: filled, required: true, field: name}
      body/type: {types: [string], format: filled, required: true, field: type}
      body/data: {types: [object], required: true, field: data}
    effects:
      - action: create
        type: credential
        name: this
        set:
          id: =token("0-9a-zA-Z", 16)
          homeProject: eNVWsUry0tdDEwYE
          isGlobal: false
          isResolvable: false
          name: =body.name
          type: =body.type
          data: '=masked(body.data, "__n8n_BLANK_VALUE_e5362baf-c777-4d57-a609-6eaf1f9e87f6", {"user": false, "password": true})'
          resolverId: null
          sharedWithProjects: []
          isManaged: false
          resolvableAllowFallback: false
          usageScope: project
          createdAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
          updatedAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
          shared:
            - id: =new.homeProject
              name: Demo Owner <demo@example.com>
              role: credential:owner
              createdAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
              updatedAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
          scopes:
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
          currentUserHasAccess: true
    answer: {status: 200, headers: {content-type: application/json; charset=utf-8}, body: '=show("credential", this)'}
    evidence:
      - 'api-credentials.har.gz entry 3: POST /api/v1/credentials'
      - 'api-credentials.har.gz entry 19: POST /api/v1/credentials'
      - 'api-credentials.har.gz entry 38: POST /api/v1/credentials'
    example:
      path: /api/v1/credentials
      body: {name: Anchor raven, type: httpBasicAuth, data: {user: zephyr, password: phh8oio9rtq8wgh7zto3qg}}

  GET /api/v1/credentials/schema/httpBasicAuth:
    verdict: served
    credentials: ['cookie:n8n-auth', x-n8n-api-key]
    unauthorized: {status: 401, headers: {content-type: application/json; charset=utf-8}, body: {message: Unauthorized}}
    evidence: ['api-credentials.har.gz entry 2: GET /api/v1/credentials/schema/httpBasicAuth']
    example: {path: /api/v1/credentials/schema/httpBasicAuth}

  GET /api/v1/credentials/schema/httpHeaderAuth:
    verdict: served
    credentials: ['cookie:n8n-auth', x-n8n-api-key]
    unauthorized: {status: 401, headers: {content-type: application/json; charset=utf-8}, body: {message: Unauthorized}}
    evidence: ['api-credentials.har.gz entry 1: GET /api/v1/credentials/schema/httpHeaderAuth']
    example: {path: /api/v1/credentials/schema/httpHeaderAuth}

  GET /api/v1/credentials/{credential}:
    verdict: served
    action: read
    entity: credential
    credentials: ['cookie:n8n-auth', x-n8n-api-key]
    unauthorized: {status: 401, headers: {content-type: application/json; charset=utf-8}, body: {message: Unauthorized}}
    find: {credential: '=row("credential", path.credential)'}
    checks:
      - when: =not credential
        answer:
          status: 404
          headers: {content-type: application/json; charset=utf-8}
          body: {message: Credential not found}
    accepts: {path/credential: {format: token}}
    answer:
      status: 200
      headers: {content-type: application/json; charset=utf-8}
      body: =show("credential", credential)
    evidence:
      - 'api-credentials.har.gz entry 4: GET /api/v1/credentials/qGOovSSZXAOcLYd9'
      - 'api-credentials.har.gz entry 23: GET /api/v1/credentials/WntzZtjcDpTKFhJu'
      - 'api-credentials.har.gz entry 45: GET /api/v1/credentials/yIU0JvZKSePy8PQV'
    example: {path: /api/v1/credentials/qGOovSSZXAOcLYd9}

  GET /api/v1/executions:
    verdict: served
    credentials: ['cookie:n8n-auth', x-n8n-api-key]
    unauthorized: {status: 401, headers: {content-type: application/json; charset=utf-8}, body: {message: Unauthorized}}
    evidence:
      - 'api-publishing.har.gz entry 28: GET /api/v1/executions?status=error'
      - 'api-publishing.har.gz entry 76: GET /api/v1/executions?workflowId=rCSgRwNzewGYZAWK&status=error'
      - 'api-publishing.har.gz entry 79: GET /api/v1/executions?status=success'
    example: {path: /api/v1/executions}

  GET /api/v1/tags:
    verdict: served
    action: list
    entity: tag
    credentials: ['cookie:n8n-auth', x-n8n-api-key]
    unauthorized: {status: 401, headers: {content-type: application/json; charset=utf-8}, body: {message: Unauthorized}}
    let:
      found: =rows("tag")
      total: =count(found)
      size: =page_size(found, 15)
      skip: 0
      page: =agree("paging", slice(found, skip, size), found)
    answer:
      status: 200
      headers: {content-type: application/json; charset=utf-8}
      body: {data: '=show("tag-2", page)', nextCursor: '=when(skip + count(page) < total, unknown("nextCursor"), null)'}
    evidence:
      - 'recording.har entry 14: GET /api/v1/tags'
      - 'api-rereading.har.gz entry 1: GET /api/v1/tags'
      - 'api-versions.har.gz entry 1: GET /api/v1/tags'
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
        guess:
          status: 400
          headers: {content-type: application/json; charset=utf-8}
          body: {message: request/body must have required property 'nodes'}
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
    answer: {status: 201, headers: {content-type: application/json; charset=utf-8}, body: '=show("tag-5", this)'}
    evidence:
      - 'recording.har entry 19: POST /api/v1/tags'
      - 'api-retagging.har.gz entry 5: POST /api/v1/tags'
      - 'api-tags.har.gz entry 42: POST /api/v1/tags'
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
      - 'recording.har entry 130: DELETE /api/v1/tags/me4DjQjR0F1F4orj'
      - 'api-tags.har.gz entry 58: DELETE /api/v1/tags/jNRlo5MZ8Frfi0Hy'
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
      - 'recording.har entry 59: GET /api/v1/tags/EVPYAsJXl9V3ln4i'
      - 'api-tags.har.gz entry 54: GET /api/v1/tags/jNRlo5MZ8Frfi0Hy'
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
    answer: {status: 200, headers: {content-type: application/json; charset=utf-8}, body: '=show("tag-4", this)'}
    evidence:
      - 'recording.har entry 22: PUT /api/v1/tags/PgMWCeCjzjeMI49c'
      - 'recording.har entry 100: PUT /api/v1/tags/PgMWCeCjzjeMI49c'
      - 'api-tags.har.gz entry 53: PUT /api/v1/tags/jNRlo5MZ8Frfi0Hy'
    example: {path: /api/v1/tags/PgMWCeCjzjeMI49c, body: {name: engine-canal}}

  GET /api/v1/workflows:
    verdict: served
    action: list
    entity: workflow
    credentials: ['cookie:n8n-auth', x-n8n-api-key]
    unauthorized: {status: 401, headers: {content-type: application/json; charset=utf-8}, body: {message: Unauthorized}}
    accepts:
      query/active: {values: ['true', 'false']}
      query/name: {}
      query/limit: {format: positive}
      query/cursor: {}
      query/tags: {}
    let:
      found: =sort(where(rows("workflow"), (empty(query.active) or equals(it.active, query.active)) and (empty(query.name) or search(query.name, it.name)) and (empty(query.tags) or agree("tags", equals(each(row("tag", it.tags), it.name), query.tags), equals(each(row("tag", it.tags), it.name), list(query.tags, ",")), has_all(each(row("tag", it.tags), it.name), list(query.tags, ","))))), "id asc")
      total: =count(found)
      size: =default(number(query.limit), page_size(found, 15))
      skip: =filled(number(filled(between(unbase64(query.cursor), ",\"offset\":", "}"), null)), 0)
      page: =slice(found, skip, size)
    answer:
      status: 200
      headers: {content-type: application/json; charset=utf-8}
      body:
        data: =show("workflow-3", page)
        nextCursor: =when(skip + count(page) < total, base64(text("{\"limit\":", count(page), ",\"offset\":", skip + count(page), "}")), null)
    evidence:
      - 'recording.har entry 3: GET /api/v1/workflows'
      - 'api-publishing.har.gz entry 36: GET /api/v1/workflows?active=true'
      - 'api-versions.har.gz entry 118: GET /api/v1/workflows?active=true'
    example: {path: /api/v1/workflows}

  POST /api/v1/workflows:
    verdict: served
    action: create
    entity: workflow
    credentials: ['cookie:n8n-auth', x-n8n-api-key]
    unauthorized: {status: 401, headers: {content-type: application/json; charset=utf-8}, body: {message: Unauthorized}}
    request_type: application/json
    checks:
      - when: =not sent(body.nodes) and sent(body.name)
        answer:
          status: 400
          headers: {content-type: application/json; charset=utf-8}
          body: {message: request/body must have required property 'nodes'}
      - when: =is_a(body, "object") and not sent(body.name)
        reason: missing-member
        detail: '`body/name` is missing, and every recorded call has it.'
        guess:
          status: 400
          headers: {content-type: application/json; charset=utf-8}
          body: {message: request/body must have required property 'nodes'}
    accepts:
      body: {types: [object], required: true}
      body/name: {types: [string], format: filled, required: true, field: name}
      body/nodes: {types: [array], required: true, field: nodes}
      body/nodes/*: {types: [object]}
      body/connections: {types: [object], required: true, field: connections}
      body/settings: {types: [object], required: true, field: settings}
    effects:
      - action: create
        type: workflow
        name: this
        set:
          id: =token("0-9a-zA-Z", 16)
          activeVersionId: null
          activeVersion: null
          homeProject: eNVWsUry0tdDEwYE
          description: null
          pinData: null
          versionCounter: 1
          connections: =body.connections
          tags: []
          active: false
          isArchived: false
          name: =body.name
          settings: =body.settings
          nodes: '=each(body.nodes, merge(it, {"id": default(it.id, uuid()), "webhookId": when(has(["n8n-nodes-base.wait", "n8n-nodes-base.webhook"], it.type), default(it.webhookId, uuid()), it.webhookId)}))'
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
          staticData: null
          meta: null
          sourceWorkflowId: null
          parentFolder: null
          triggerCount: 0
          nodeGroups: []
          sharedWithProjects: []
          resource: workflow
          updatedAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
          createdAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
          shared@2:
            - role: workflow:owner
              workflowId: =new.id
              projectId: =new.homeProject
              createdAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
              updatedAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
          versionId: =uuid()
          usedCredentials: []
      - action: create
        type: version
        set:
          versionId: =this.versionId
          workflowId: =this.id
          name: null
          connections: =body.connections
          nodeGroups: []
          autosaved: false
          authors: Demo Owner
          updatedAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
          createdAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
          nodes: =this.nodes
    answer: {status: 200, headers: {content-type: application/json; charset=utf-8}, body: '=show("workflow-8", this)'}
    evidence:
      - 'recording.har entry 24: POST /api/v1/workflows'
      - 'api-published.har.gz entry 148: POST /api/v1/workflows'
      - 'api-versions.har.gz entry 96: POST /api/v1/workflows'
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
    effects:
      - action: doubt
        type: workflow
        target: =where(rows("workflow"), search(this.id, it["shared@2"]))
        set: {shared@2: '=old["shared@2"]'}
      - {action: delete, type: workflow, target: =this}
    answer: {status: 200, headers: {content-type: application/json; charset=utf-8}, body: '=show("workflow-5", this)'}
    evidence:
      - 'recording.har entry 49: DELETE /api/v1/workflows/rCSgRwNzewGYZAWK'
      - 'api-archive.har.gz entry 23: DELETE /api/v1/workflows/W6SeSLsl5jmmvACM'
      - 'api-published.har.gz entry 359: DELETE /api/v1/workflows/ALFoz52T2aPZMwS5'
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
      - 'api-published.har.gz entry 212: GET /api/v1/workflows/ApI986ft3NoP7fj6'
      - 'api-versions.har.gz entry 124: GET /api/v1/workflows/rCSgRwNzewGYZAWK'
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
      - when: =not sent(body.nodes) and sent(body.name)
        answer:
          status: 400
          headers: {content-type: application/json; charset=utf-8}
          body: {message: request/body must have required property 'nodes'}
    accepts:
      path/workflow: {format: token}
      body: {types: [object], required: true}
      body/name: {types: [string], format: filled, required: true, field: name}
      body/nodes: {types: [array], required: true, field: nodes}
      body/nodes/*: {types: [object]}
      body/connections: {types: [object], required: true, field: connections}
      body/settings: {required: true, same: =this.settings, field: settings}
      body/description: {types: [string], field: description}
    effects:
      - action: update
        type: workflow
        name: this
        target: =this
        set:
          description: =default(body.description, old.description)
          connections: =body.connections
          name: =body.name
          nodes: '=each(body.nodes, merge(it, {"id": default(it.id, uuid()), "webhookId": when(has(["n8n-nodes-base.wait", "n8n-nodes-base.webhook"], it.type), default(it.webhookId, uuid()), it.webhookId)}))'
          updatedAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
          versionId: =when(agree("versionId", new.nodes != old.nodes, new.nodes != old.nodes or new.connections != old.connections), uuid(), old.versionId)
          versionCounter: =when(agree("versionCounter", new.nodes != old.nodes, new.versionId != old.versionId), old.versionCounter + 1, old.versionCounter)
          staticData: '=when(new.active, merge(old.staticData, object(each(where(body.nodes, lookup(it.type, {"n8n-nodes-base.code": false, "n8n-nodes-base.filter": false, "n8n-nodes-base.httpRequest": false, "n8n-nodes-base.if": false, "n8n-nodes-base.limit": false, "n8n-nodes-base.manualTrigger": false, "n8n-nodes-base.merge": false, "n8n-nodes-base.noOp": false, "n8n-nodes-base.set": false, "n8n-nodes-base.switch": false, "n8n-nodes-base.wait": false, "n8n-nodes-base.webhook": false, "n8n-nodes-base.scheduleTrigger": true}) and lookup(raised(it), {"": true})), [text("node:", it.name), lookup(outline([it.parameters]), {"[{rule{interval[{field}]}}]": {"recurrenceRules": [null], "recurrenceRuleSignatures": [null]}, "[{rule{interval[{field,triggerAtHour}]}}]": {"recurrenceRules": [null], "recurrenceRuleSignatures": [null]}, "[{rule{interval[{}]}}]": {"recurrenceRules": [null], "recurrenceRuleSignatures": [null]}, "[{rule{interval[{triggerAtHour}]}}]": {"recurrenceRules": [null], "recurrenceRuleSignatures": [null]}})]))), old.staticData)'
          triggerCount: '=when(new.active, count(where(body.nodes, lookup(it.type, {"n8n-nodes-base.code": false, "n8n-nodes-base.filter": false, "n8n-nodes-base.httpRequest": false, "n8n-nodes-base.if": false, "n8n-nodes-base.limit": false, "n8n-nodes-base.manualTrigger": false, "n8n-nodes-base.merge": false, "n8n-nodes-base.noOp": false, "n8n-nodes-base.set": false, "n8n-nodes-base.switch": false, "n8n-nodes-base.wait": false, "n8n-nodes-base.scheduleTrigger": true, "n8n-nodes-base.webhook": true}) and lookup(raised(it), {"": true}))), old.triggerCount)'
          activeVersionId: =when(new.active, new.versionId, old.activeVersionId)
          activeVersion: =new.activeVersionId
      - action: create
        type: version
        when: =this.versionId != before.versionId
        set:
          versionId: =this.versionId
          workflowId: =workflow.id
          name: null
          nodeGroups: []
          autosaved: false
          authors: Demo Owner
          updatedAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
          createdAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
          connections: =body.connections
          nodes: =this.nodes
      - action: create
        type: workflow_publish_history
        when: =before.active
        set:
          id: =next("workflow_publish_history.id")
          versionId: =before.activeVersionId
          userId: '8c5ac369-d95b-481b-9ced-e500575fb2e5'
          event: deactivated
          createdAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
      - action: create
        type: workflow_publish_history
        when: =before.active
        set:
          id: =next("workflow_publish_history.id")
          versionId: =this.versionId
          userId: '8c5ac369-d95b-481b-9ced-e500575fb2e5'
          event: activated
          createdAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
    answer: {status: 200, headers: {content-type: application/json; charset=utf-8}, body: '=show("workflow-6", this)'}
    evidence:
      - 'recording.har entry 36: PUT /api/v1/workflows/M4jGdNhovu2gE94j'
      - 'api-published.har.gz entry 14: PUT /api/v1/workflows/KvTtcwk2dZIY0hj3'
      - 'api-sparse.har.gz entry 18: PUT /api/v1/workflows/OJBJCBYN6CoaU1o4'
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

  POST /api/v1/workflows/{workflow}/activate:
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
        guess: {status: 404, headers: {content-type: application/json; charset=utf-8}, body: {message: Not Found}}
      - when: '=not where(this.nodes, lookup(it.type, {"n8n-nodes-base.code": false, "n8n-nodes-base.filter": false, "n8n-nodes-base.httpRequest": false, "n8n-nodes-base.if": false, "n8n-nodes-base.limit": false, "n8n-nodes-base.manualTrigger": false, "n8n-nodes-base.merge": false, "n8n-nodes-base.noOp": false, "n8n-nodes-base.set": false, "n8n-nodes-base.switch": false, "n8n-nodes-base.wait": false, "n8n-nodes-base.scheduleTrigger": true, "n8n-nodes-base.webhook": true}) and lookup(raised(it), {"": true}))'
        answer:
          status: 400
          headers: {deprecation: '@1784764800', content-type: application/json; charset=utf-8}
          body:
            message: Workflow cannot be activated because it has no trigger node. At least one trigger, webhook, or polling node is required.
      - when: =workflow.isArchived
        answer:
          status: 400
          headers: {deprecation: '@1784764800', content-type: application/json; charset=utf-8}
          body: {message: Cannot activate an archived workflow.}
    accepts: {path/workflow: {format: token}}
    effects:
      - action: update
        type: workflow
        name: this
        target: =this
        set:
          activeVersionId: =new.versionId
          activeVersion: =new.activeVersionId
          active: true
          staticData: '=merge(old.staticData, object(each(where(new.nodes, lookup(it.type, {"n8n-nodes-base.code": false, "n8n-nodes-base.filter": false, "n8n-nodes-base.httpRequest": false, "n8n-nodes-base.if": false, "n8n-nodes-base.limit": false, "n8n-nodes-base.manualTrigger": false, "n8n-nodes-base.merge": false, "n8n-nodes-base.noOp": false, "n8n-nodes-base.set": false, "n8n-nodes-base.switch": false, "n8n-nodes-base.wait": false, "n8n-nodes-base.webhook": false, "n8n-nodes-base.scheduleTrigger": true}) and lookup(raised(it), {"": true})), [text("node:", it.name), lookup(outline([it.parameters]), {"[{rule{interval[{field}]}}]": {"recurrenceRules": [null], "recurrenceRuleSignatures": [null]}, "[{rule{interval[{}]}}]": {"recurrenceRules": [null], "recurrenceRuleSignatures": [null]}, "[{rule{interval[{triggerAtHour}]}}]": {"recurrenceRules": [null], "recurrenceRuleSignatures": [null]}, "[{rule{interval[{field,triggerAtHour}]}}]": {"recurrenceRules": [null], "recurrenceRuleSignatures": [null]}, "[{rule{interval[{field,hoursInterval,triggerAtMinute}]}}]": {"recurrenceRules": [null], "recurrenceRuleSignatures": [null]}})])))'
          triggerCount: '=count(where(new.nodes, lookup(it.type, {"n8n-nodes-base.code": false, "n8n-nodes-base.filter": false, "n8n-nodes-base.httpRequest": false, "n8n-nodes-base.if": false, "n8n-nodes-base.limit": false, "n8n-nodes-base.manualTrigger": false, "n8n-nodes-base.merge": false, "n8n-nodes-base.noOp": false, "n8n-nodes-base.set": false, "n8n-nodes-base.switch": false, "n8n-nodes-base.wait": false, "n8n-nodes-base.scheduleTrigger": true, "n8n-nodes-base.webhook": true}) and lookup(raised(it), {"": true})))'
      - action: create
        type: workflow_publish_history
        when: =before.active
        set:
          id: =next("workflow_publish_history.id")
          versionId: =before.activeVersionId
          userId: '8c5ac369-d95b-481b-9ced-e500575fb2e5'
          event: deactivated
          createdAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
      - action: create
        type: workflow_publish_history
        set:
          id: =next("workflow_publish_history.id")
          versionId: =this.versionId
          userId: '8c5ac369-d95b-481b-9ced-e500575fb2e5'
          event: activated
          createdAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
      - {action: doubt, type: workflow, target: =this, set: {usedCredentials: =old.usedCredentials}}
    answer:
      status: 200
      headers: {deprecation: '@1784764800', content-type: application/json; charset=utf-8}
      body: =show("workflow-9", this)
    evidence:
      - 'api-activating.har.gz entry 6: POST /api/v1/workflows/spY15sJGjMMmy5Xg/activate'
      - 'api-activating.har.gz entry 63: POST /api/v1/workflows/20p1PmVh42DKP1pB/activate'
      - 'api-rereading.har.gz entry 8: POST /api/v1/workflows/xVMgQCmmvIHCHmPl/activate'
    example: {path: /api/v1/workflows/spY15sJGjMMmy5Xg/activate}

  POST /api/v1/workflows/{workflow}/archive:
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
        guess: {status: 404, headers: {content-type: application/json; charset=utf-8}, body: {message: Not Found}}
    accepts: {path/workflow: {format: token}}
    effects:
      - action: update
        type: workflow
        name: this
        target: =this
        set:
          activeVersionId: null
          activeVersion: null
          isArchived: true
          active: false
          updatedAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
          versionId: =uuid()
      - action: create
        type: version
        when: =this.versionId != before.versionId
        set:
          versionId: =this.versionId
          workflowId: =workflow.id
          name: null
          connections: =this.connections
          nodeGroups: []
          autosaved: false
          authors: Demo Owner
          updatedAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
          createdAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
          nodes: =this.nodes
      - action: create
        type: workflow_publish_history
        when: =before.active
        set:
          id: =next("workflow_publish_history.id")
          versionId: =before.activeVersionId
          userId: '8c5ac369-d95b-481b-9ced-e500575fb2e5'
          event: deactivated
          createdAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
      - {action: doubt, type: workflow, target: =this, set: {usedCredentials: =old.usedCredentials}}
    answer: {status: 200, headers: {content-type: application/json; charset=utf-8}, body: '=show("workflow-10", this)'}
    evidence:
      - 'api-archive.har.gz entry 9: POST /api/v1/workflows/W6SeSLsl5jmmvACM/archive'
      - 'api-published.har.gz entry 24: POST /api/v1/workflows/KvTtcwk2dZIY0hj3/archive'
      - 'api-rereading.har.gz entry 33: POST /api/v1/workflows/xVMgQCmmvIHCHmPl/archive'
    example: {path: /api/v1/workflows/W6SeSLsl5jmmvACM/archive}

  POST /api/v1/workflows/{workflow}/deactivate:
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
        guess: {status: 404, headers: {content-type: application/json; charset=utf-8}, body: {message: Not Found}}
    accepts: {path/workflow: {format: token}}
    effects:
      - action: update
        type: workflow
        name: this
        target: =this
        set: {activeVersionId: null, activeVersion: null, active: false}
      - action: create
        type: workflow_publish_history
        when: =before.active
        set:
          id: =next("workflow_publish_history.id")
          versionId: =before.activeVersionId
          userId: '8c5ac369-d95b-481b-9ced-e500575fb2e5'
          event: deactivated
          createdAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
      - {action: doubt, type: workflow, target: =this, set: {usedCredentials: =old.usedCredentials}}
    answer:
      status: 200
      headers: {deprecation: '@1784764800', content-type: application/json; charset=utf-8}
      body: =show("workflow-11", this)
    evidence:
      - 'api-activating.har.gz entry 14: POST /api/v1/workflows/spY15sJGjMMmy5Xg/deactivate'
      - 'api-activating.har.gz entry 91: POST /api/v1/workflows/20p1PmVh42DKP1pB/deactivate'
      - 'api-rereading.har.gz entry 13: POST /api/v1/workflows/xVMgQCmmvIHCHmPl/deactivate'
    example: {path: /api/v1/workflows/spY15sJGjMMmy5Xg/deactivate}

  POST /api/v1/workflows/{workflow}/publish:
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
        guess: {status: 404, headers: {content-type: application/json; charset=utf-8}, body: {message: Not Found}}
      - when: =workflow.isArchived
        answer:
          status: 400
          headers: {content-type: application/json; charset=utf-8}
          body: {message: Cannot activate an archived workflow.}
      - when: '=not where(this.nodes, lookup(it.type, {"n8n-nodes-base.code": false, "n8n-nodes-base.filter": false, "n8n-nodes-base.httpRequest": false, "n8n-nodes-base.if": false, "n8n-nodes-base.limit": false, "n8n-nodes-base.manualTrigger": false, "n8n-nodes-base.merge": false, "n8n-nodes-base.noOp": false, "n8n-nodes-base.set": false, "n8n-nodes-base.switch": false, "n8n-nodes-base.wait": false, "n8n-nodes-base.scheduleTrigger": true, "n8n-nodes-base.webhook": true}) and lookup(raised(it), {"": true}))'
        answer:
          status: 400
          headers: {content-type: application/json; charset=utf-8}
          body:
            message: Workflow cannot be activated because it has no trigger node. At least one trigger, webhook, or polling node is required.
    accepts: {path/workflow: {format: token}}
    effects:
      - action: update
        type: workflow
        name: this
        target: =this
        set:
          activeVersionId: =new.versionId
          activeVersion: =new.activeVersionId
          active: true
          staticData: '=merge(old.staticData, object(each(where(new.nodes, lookup(it.type, {"n8n-nodes-base.code": false, "n8n-nodes-base.filter": false, "n8n-nodes-base.httpRequest": false, "n8n-nodes-base.if": false, "n8n-nodes-base.limit": false, "n8n-nodes-base.manualTrigger": false, "n8n-nodes-base.merge": false, "n8n-nodes-base.noOp": false, "n8n-nodes-base.set": false, "n8n-nodes-base.switch": false, "n8n-nodes-base.wait": false, "n8n-nodes-base.webhook": false, "n8n-nodes-base.scheduleTrigger": true}) and lookup(raised(it), {"": true})), [text("node:", it.name), lookup(outline([it.parameters]), {"[{rule{interval[{field}]}}]": {"recurrenceRules": [null], "recurrenceRuleSignatures": [null]}, "[{rule{interval[{field,triggerAtHour}]}}]": {"recurrenceRules": [null], "recurrenceRuleSignatures": [null]}, "[{rule{interval[{}]}}]": {"recurrenceRules": [null], "recurrenceRuleSignatures": [null]}, "[{rule{interval[{triggerAtHour}]}}]": {"recurrenceRules": [null], "recurrenceRuleSignatures": [null]}})])))'
          triggerCount: '=count(where(new.nodes, lookup(it.type, {"n8n-nodes-base.code": false, "n8n-nodes-base.filter": false, "n8n-nodes-base.httpRequest": false, "n8n-nodes-base.if": false, "n8n-nodes-base.limit": false, "n8n-nodes-base.manualTrigger": false, "n8n-nodes-base.merge": false, "n8n-nodes-base.noOp": false, "n8n-nodes-base.set": false, "n8n-nodes-base.switch": false, "n8n-nodes-base.wait": false, "n8n-nodes-base.scheduleTrigger": true, "n8n-nodes-base.webhook": true}) and lookup(raised(it), {"": true})))'
      - action: create
        type: workflow_publish_history
        when: =before.active
        set:
          id: =next("workflow_publish_history.id")
          versionId: =before.activeVersionId
          userId: '8c5ac369-d95b-481b-9ced-e500575fb2e5'
          event: deactivated
          createdAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
      - action: create
        type: workflow_publish_history
        set:
          id: =next("workflow_publish_history.id")
          versionId: =this.versionId
          userId: '8c5ac369-d95b-481b-9ced-e500575fb2e5'
          event: activated
          createdAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
      - {action: doubt, type: workflow, target: =this, set: {usedCredentials: =old.usedCredentials}}
    answer: {status: 200, headers: {content-type: application/json; charset=utf-8}, body: '=show("workflow-9", this)'}
    evidence:
      - 'api-pages.har.gz entry 71: POST /api/v1/workflows/0DOsHahyuiyHughH/publish'
      - 'api-published.har.gz entry 325: POST /api/v1/workflows/NcXRsjmLiX1jL51A/publish'
      - 'api-sparse.har.gz entry 46: POST /api/v1/workflows/MWuB6SmqWwEyTSLu/publish'
    example: {path: /api/v1/workflows/0DOsHahyuiyHughH/publish}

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
      body: =show("tag-2", sort(row("tag", workflow.tags), "_created asc"))
    evidence:
      - 'recording.har entry 39: GET /api/v1/workflows/jUmpE4HrnZLEzy4t/tags'
      - 'api-retagging.har.gz entry 47: GET /api/v1/workflows/W6SeSLsl5jmmvACM/tags'
      - 'api-tags.har.gz entry 63: GET /api/v1/workflows/1jh1JqnLaj9iY4n6/tags'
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
      - {action: update, type: workflow, name: this, target: =this, set: {tags: '=sorted(each(body, it.id))'}}
      - {action: doubt, type: workflow, target: =this, set: {usedCredentials: =old.usedCredentials}}
    answer:
      status: 200
      headers: {content-type: application/json; charset=utf-8}
      body: =show("tag-2", sort(row("tag", this.tags), "_created asc"))
    evidence:
      - 'recording.har entry 38: PUT /api/v1/workflows/jUmpE4HrnZLEzy4t/tags'
      - 'api-retagging.har.gz entry 41: PUT /api/v1/workflows/1jh1JqnLaj9iY4n6/tags'
      - 'api-tags.har.gz entry 62: PUT /api/v1/workflows/1jh1JqnLaj9iY4n6/tags'
    example: {path: /api/v1/workflows/jUmpE4HrnZLEzy4t/tags, body: [{id: ojn3DjG7BbInDYSR}]}

  POST /api/v1/workflows/{workflow}/unarchive:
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
        guess: {status: 404, headers: {content-type: application/json; charset=utf-8}, body: {message: Not Found}}
    accepts: {path/workflow: {format: token}}
    effects:
      - action: update
        type: workflow
        name: this
        target: =this
        set: {isArchived: false, updatedAt: '=now("YYYY-MM-DDThh:mm:ss.fffZ")', versionId: =uuid()}
      - action: create
        type: version
        when: =this.versionId != before.versionId
        set:
          versionId: =this.versionId
          workflowId: =workflow.id
          name: null
          connections: =this.connections
          nodeGroups: []
          autosaved: false
          authors: Demo Owner
          updatedAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
          createdAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
          nodes: =this.nodes
      - {action: doubt, type: workflow, target: =this, set: {usedCredentials: =old.usedCredentials}}
    answer: {status: 200, headers: {content-type: application/json; charset=utf-8}, body: '=show("workflow-10", this)'}
    evidence:
      - 'api-archive.har.gz entry 15: POST /api/v1/workflows/xS3opwQoGogPPAl5/unarchive'
      - 'api-pages.har.gz entry 34: POST /api/v1/workflows/rCSgRwNzewGYZAWK/unarchive'
      - 'api-rereading.har.gz entry 38: POST /api/v1/workflows/xVMgQCmmvIHCHmPl/unarchive'
    example: {path: /api/v1/workflows/xS3opwQoGogPPAl5/unarchive}

  POST /api/v1/workflows/{workflow}/unpublish:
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
        guess: {status: 404, headers: {content-type: application/json; charset=utf-8}, body: {message: Not Found}}
    accepts: {path/workflow: {format: token}}
    effects:
      - action: update
        type: workflow
        name: this
        target: =this
        set: {activeVersionId: null, activeVersion: null, active: false}
      - action: create
        type: workflow_publish_history
        when: =before.active
        set:
          id: =next("workflow_publish_history.id")
          versionId: =before.activeVersionId
          userId: '8c5ac369-d95b-481b-9ced-e500575fb2e5'
          event: deactivated
          createdAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
      - {action: doubt, type: workflow, target: =this, set: {usedCredentials: =old.usedCredentials}}
    answer: {status: 200, headers: {content-type: application/json; charset=utf-8}, body: '=show("workflow-11", this)'}
    evidence:
      - 'api-pages.har.gz entry 76: POST /api/v1/workflows/0DOsHahyuiyHughH/unpublish'
      - 'api-republishing.har.gz entry 46: POST /api/v1/workflows/1XSjSpBA5XB3cQbf/unpublish'
      - 'api-rereading.har.gz entry 23: POST /api/v1/workflows/xVMgQCmmvIHCHmPl/unpublish'
    example: {path: /api/v1/workflows/0DOsHahyuiyHughH/unpublish}

  GET /healthz:
    verdict: served
    credentials: ['cookie:n8n-auth']
    unauthorized: {status: 401, headers: {content-type: application/json; charset=utf-8}, body: {message: Unauthorized}}
    evidence:
      - 'ui-archive.har.gz entry 112: GET /healthz'
      - 'ui-canvas.har.gz entry 59: GET /healthz'
      - 'ui-lists.har.gz entry 44: GET /healthz'
    example: {path: /healthz}

  GET /rest/active-workflows:
    verdict: served
    action: list
    entity: workflow
    credentials: ['cookie:n8n-auth']
    unauthorized:
      status: 401
      headers: {content-type: application/json; charset=utf-8}
      body: {status: error, message: Unauthorized}
    let: {found: '=where(rows("workflow"), it.active)', total: =count(found), size: null, skip: 0, page: =found}
    answer: {status: 200, headers: {content-type: application/json; charset=utf-8}, body: {data: '=each(page, it.id)'}}
    evidence:
      - 'api-activating.har.gz entry 116: GET /rest/active-workflows'
      - 'ui-canvas.har.gz entry 124: GET /rest/active-workflows'
      - 'ui-lists.har.gz entry 38: GET /rest/active-workflows'
    example: {path: /rest/active-workflows}

  GET /rest/credentials:
    verdict: served
    action: list
    entity: credential
    credentials: ['cookie:n8n-auth']
    unauthorized:
      status: 401
      headers: {content-type: application/json; charset=utf-8}
      body: {status: error, message: Unauthorized}
    accepts:
      query/includeScopes: {required: true, values: ['true']}
      query/includeData: {required: true, values: ['true']}
      query/includeGlobal: {required: true, values: ['true', 'false']}
      query/filter: {values: ['{"projectId":"eNVWsUry0tdDEwYE"}']}
    let: {found: =rows("credential"), total: =count(found), size: null, skip: 0, page: =found}
    answer:
      status: 200
      headers: {content-type: application/json; charset=utf-8}
      body: {data: '=show("credential-4", page)'}
    evidence:
      - 'api-credentials.har.gz entry 18: GET /rest/credentials?includeScopes=true&includeData=true&includeGlobal=true'
      - 'ui-credentials.har.gz entry 63: GET /rest/credentials?includeScopes=true&includeData=true&includeGlobal=true'
      - 'ui-lists.har.gz entry 50: GET /rest/credentials?includeScopes=true&includeData=true&includeGlobal=true'
    example: {path: /rest/credentials, query: {includeScopes: 'true', includeData: 'true', includeGlobal: 'true'}}

  POST /rest/credentials:
    verdict: served
    action: create
    entity: credential
    credentials: ['cookie:n8n-auth']
    unauthorized:
      status: 401
      headers: {content-type: application/json; charset=utf-8}
      body: {status: error, message: Unauthorized}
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
      body/type: {types: [string], format: filled, required: true, field: type}
      body/data: {types: [object], required: true, field: data}
      body/projectId: {types: [string], format: filled, required: true, refers: project}
      body/isGlobal: {types: [boolean], required: true, field: isGlobal}
      body/isResolvable: {types: [boolean], required: true, field: isResolvable}
    effects:
      - action: create
        type: credential
        name: this
        set:
          id: =token("0-9a-zA-Z", 16)
          homeProject: =body.projectId
          isGlobal: =body.isGlobal
          isResolvable: =body.isResolvable
          name: =body.name
          type: =body.type
          data: '=masked(body.data, "__n8n_BLANK_VALUE_e5362baf-c777-4d57-a609-6eaf1f9e87f6", {"name": false, "value": true, "user": false, "password": true})'
          resolverId: null
          sharedWithProjects: []
          currentUserHasAccess: true
          isManaged: false
          resolvableAllowFallback: false
          usageScope: project
          createdAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
          updatedAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
          scopes:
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
          shared:
            - id: =new.homeProject
              name: Demo Owner <demo@example.com>
              role: credential:owner
              createdAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
              updatedAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
    answer:
      status: 200
      headers: {content-type: application/json; charset=utf-8}
      body: {data: '=show("credential-7", this)'}
    evidence:
      - 'ui-credentials.har.gz entry 34: POST /rest/credentials'
      - 'ui-credentials.har.gz entry 58: POST /rest/credentials'
      - 'ui-credentials.har.gz entry 92: POST /rest/credentials'
    example:
      path: /rest/credentials
      body:
        name: Anchor key
        type: httpHeaderAuth
        data: {name: X-Anchor, value: invented-glacier-1}
        projectId: eNVWsUry0tdDEwYE
        isGlobal: false
        isResolvable: false

  GET /rest/credentials/for-workflow:
    verdict: served
    action: list
    entity: credential
    credentials: ['cookie:n8n-auth']
    unauthorized:
      status: 401
      headers: {content-type: application/json; charset=utf-8}
      body: {status: error, message: Unauthorized}
    accepts: {query/workflowId: {refers: workflow}, query/projectId: {values: [eNVWsUry0tdDEwYE]}}
    let: {found: =rows("credential"), total: =count(found), size: null, skip: 0, page: =found}
    answer:
      status: 200
      headers: {content-type: application/json; charset=utf-8}
      body: {data: '=show("credential-5", page)'}
    evidence:
      - 'ui-archive.har.gz entry 52: GET /rest/credentials/for-workflow?workflowId=hE3cKm48eElsTNCd'
      - 'ui-canvas.har.gz entry 109: GET /rest/credentials/for-workflow?workflowId=jUmpE4HrnZLEzy4t'
      - 'ui-lists.har.gz entry 150: GET /rest/credentials/for-workflow?workflowId=W6SeSLsl5jmmvACM'
    example: {path: /rest/credentials/for-workflow, query: {workflowId: hE3cKm48eElsTNCd}}

  GET /rest/credentials/new:
    verdict: served
    action: read
    credentials: ['cookie:n8n-auth']
    unauthorized:
      status: 401
      headers: {content-type: application/json; charset=utf-8}
      body: {status: error, message: Unauthorized}
    accepts: {query/name: {required: true}}
    answer: {status: 200, headers: {content-type: application/json; charset=utf-8}, body: {data: {name: =query.name}}}
    evidence:
      - 'ui-credentials.har.gz entry 33: GET /rest/credentials/new?name=Header+Auth+account'
      - 'ui-credentials.har.gz entry 57: GET /rest/credentials/new?name=Unnamed+credential'
      - 'ui-credentials.har.gz entry 91: GET /rest/credentials/new?name=Unnamed+credential'
    example: {path: /rest/credentials/new, query: {name: Header Auth account}}

  DELETE /rest/credentials/{credential}:
    verdict: served
    action: delete
    entity: credential
    credentials: ['cookie:n8n-auth']
    unauthorized:
      status: 401
      headers: {content-type: application/json; charset=utf-8}
      body: {status: error, message: Unauthorized}
    find: {credential: '=row("credential", path.credential)', this: =credential}
    checks:
      - when: =not credential
        reason: unknown-reference
        detail: The credential that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers: {content-type: application/json; charset=utf-8}
          body: {code: 404, message: Could not load the credential - you can only access workflows owned by you}
    accepts: {path/credential: {format: token}}
    effects: [{action: delete, type: credential, target: =this}]
    answer: {status: 200, headers: {content-type: application/json; charset=utf-8}, body: {data: true}}
    evidence:
      - 'api-credentials.har.gz entry 15: DELETE /rest/credentials/qGOovSSZXAOcLYd9'
      - 'api-credentials.har.gz entry 47: DELETE /rest/credentials/Qabw6SvKajCYzNwX'
      - 'ui-credentials.har.gz entry 119: DELETE /rest/credentials/3eyENqXDXkK6qYxN'
    example: {path: /rest/credentials/qGOovSSZXAOcLYd9}

  GET /rest/credentials/{credential}:
    verdict: served
    action: read
    entity: credential
    credentials: ['cookie:n8n-auth']
    unauthorized:
      status: 401
      headers: {content-type: application/json; charset=utf-8}
      body: {status: error, message: Unauthorized}
    find: {credential: '=row("credential", path.credential)'}
    checks:
      - when: =not credential
        reason: unknown-reference
        detail: The credential that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers: {content-type: application/json; charset=utf-8}
          body: {code: 404, message: Could not load the credential - you can only access workflows owned by you}
    accepts: {path/credential: {format: token}, query/includeData: {required: true, values: ['true']}}
    answer:
      status: 200
      headers: {content-type: application/json; charset=utf-8}
      body: {data: '=show("credential-2", credential)'}
    evidence:
      - 'api-credentials.har.gz entry 9: GET /rest/credentials/qGOovSSZXAOcLYd9?includeData=true'
      - 'ui-credentials.har.gz entry 65: GET /rest/credentials/0CxNXH97HOx3hjnm?includeData=true'
      - 'ui-credentials.har.gz entry 101: GET /rest/credentials/l5tTL4y19pTDod9x?includeData=true'
    example: {path: /rest/credentials/qGOovSSZXAOcLYd9, query: {includeData: 'true'}}

  PATCH /rest/credentials/{credential}:
    verdict: served
    action: update
    entity: credential
    credentials: ['cookie:n8n-auth']
    unauthorized:
      status: 401
      headers: {content-type: application/json; charset=utf-8}
      body: {status: error, message: Unauthorized}
    request_type: application/json
    find: {credential: '=row("credential", path.credential)', this: =credential}
    checks:
      - when: =not credential
        reason: unknown-reference
        detail: The credential that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers: {content-type: application/json; charset=utf-8}
          body: {code: 404, message: Could not load the credential - you can only access workflows owned by you}
    accepts:
      path/credential: {format: token}
      body: {types: [object], required: true}
      body/name: {types: [string], format: filled, required: true, field: name}
      body/type: {same: =this.type, field: type}
      body/data: {types: [object], required: true, field: data}
      body/id: {same: =credential.id}
      body/isGlobal: {same: =this.isGlobal, field: isGlobal}
      body/isResolvable: {same: =this.isResolvable, field: isResolvable}
    effects:
      - action: update
        type: credential
        name: this
        target: =this
        set:
          name: =body.name
          data: '=masked(body.data, "__n8n_BLANK_VALUE_e5362baf-c777-4d57-a609-6eaf1f9e87f6", {"name": false, "value": true, "user": false, "password": true})'
          updatedAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
    answer:
      status: 200
      headers: {content-type: application/json; charset=utf-8}
      body: {data: '=show("credential-6", this)'}
    evidence:
      - 'api-credentials.har.gz entry 10: PATCH /rest/credentials/qGOovSSZXAOcLYd9'
      - 'api-credentials.har.gz entry 42: PATCH /rest/credentials/Qabw6SvKajCYzNwX'
      - 'ui-credentials.har.gz entry 102: PATCH /rest/credentials/l5tTL4y19pTDod9x'
    example:
      path: /rest/credentials/qGOovSSZXAOcLYd9
      body:
        name: Dune olive
        type: httpBasicAuth
        data: {user: zephyr, password: __n8n_BLANK_VALUE_e5362baf-c777-4d57-a609-6eaf1f9e87f6}

  GET /rest/data-tables-global:
    verdict: served
    credentials: ['cookie:n8n-auth']
    unauthorized:
      status: 401
      headers: {content-type: application/json; charset=utf-8}
      body: {status: error, message: Unauthorized}
    evidence:
      - 'ui-archive.har.gz entry 18: GET /rest/data-tables-global?skip=0&take=1'
      - 'ui-canvas.har.gz entry 40: GET /rest/data-tables-global?skip=0&take=1'
      - 'ui-lists.har.gz entry 41: GET /rest/data-tables-global?skip=0&take=1'
    example: {path: /rest/data-tables-global, query: {skip: '0', take: '1'}}

  GET /rest/data-tables-global/limits:
    verdict: served
    credentials: ['cookie:n8n-auth']
    unauthorized:
      status: 401
      headers: {content-type: application/json; charset=utf-8}
      body: {status: error, message: Unauthorized}
    evidence:
      - 'ui-archive.har.gz entry 5: GET /rest/data-tables-global/limits'
      - 'ui-canvas.har.gz entry 28: GET /rest/data-tables-global/limits'
      - 'ui-lists.har.gz entry 29: GET /rest/data-tables-global/limits'
    example: {path: /rest/data-tables-global/limits}

  GET /rest/favorites:
    verdict: served
    credentials: ['cookie:n8n-auth']
    unauthorized:
      status: 401
      headers: {content-type: application/json; charset=utf-8}
      body: {status: error, message: Unauthorized}
    evidence:
      - 'ui-archive.har.gz entry 10: GET /rest/favorites'
      - 'ui-canvas.har.gz entry 33: GET /rest/favorites'
      - 'ui-lists.har.gz entry 34: GET /rest/favorites'
    example: {path: /rest/favorites}

  GET /rest/insights/summary:
    verdict: served
    credentials: ['cookie:n8n-auth']
    unauthorized:
      status: 401
      headers: {content-type: application/json; charset=utf-8}
      body: {status: error, message: Unauthorized}
    evidence:
      - 'ui-archive.har.gz entry 11: GET /rest/insights/summary'
      - 'ui-canvas.har.gz entry 34: GET /rest/insights/summary'
      - 'ui-lists.har.gz entry 35: GET /rest/insights/summary'
    example: {path: /rest/insights/summary}

  GET /rest/license:
    verdict: served
    action: read
    credentials: ['cookie:n8n-auth']
    unauthorized:
      status: 401
      headers: {content-type: application/json; charset=utf-8}
      body: {status: error, message: Unauthorized}
    answer:
      status: 200
      headers: {content-type: application/json; charset=utf-8}
      body:
        data:
          usage:
            activeWorkflowTriggers:
              value: =sum(each(where(rows("workflow"), it.active), it.triggerCount))
              limit: -1
              warningThreshold: 0.8
            workflowsHavingEvaluations: {value: 0, limit: 0}
          license: {planId: '', planName: Community}
    evidence:
      - 'api-activating.har.gz entry 117: GET /rest/license'
      - 'ui-canvas.har.gz entry 15: GET /rest/license'
      - 'ui-lists.har.gz entry 192: GET /rest/license'
    example: {path: /rest/license}

  GET /rest/login:
    verdict: served
    action: read
    entity: user
    credentials: ['cookie:n8n-auth']
    unauthorized:
      status: 401
      headers: {content-type: application/json; charset=utf-8}
      body: {status: error, message: Unauthorized}
    answer:
      status: 200
      headers: {content-type: application/json; charset=utf-8}
      body: {data: '=show("user-2", row("user", "8c5ac369-d95b-481b-9ced-e500575fb2e5"))'}
    evidence:
      - 'ui-archive.har.gz entry 26: GET /rest/login'
      - 'ui-canvas.har.gz entry 52: GET /rest/login'
      - 'ui-lists.har.gz entry 48: GET /rest/login'
    example: {path: /rest/login}

  POST /rest/login:
    verdict: served
    action: act
    request_type: application/json
    accepts:
      body: {types: [object], required: true}
      body/emailOrLdapLoginId: {types: [string], required: true}
      body/password: {types: [string], required: true}
    answer:
      status: 200
      headers:
        x-ratelimit-limit: '5'
        x-ratelimit-remaining: '4'
        x-ratelimit-reset: =now("epoch-s", 60)
        set-cookie:
          - n8n-auth=example-credential; Max-Age=604800; Path=/; Expires=Tue, 05 Jan 2027 21:07:20 GMT; HttpOnly; SameSite=Lax
        content-type: application/json; charset=utf-8
      body: {data: '=show("user-2", row("user", "8c5ac369-d95b-481b-9ced-e500575fb2e5"))'}
    evidence:
      - 'ui-archive.har.gz entry 2: POST /rest/login'
      - 'ui-canvas.har.gz entry 2: POST /rest/login'
      - 'ui-lists.har.gz entry 2: POST /rest/login'
    example: {path: /rest/login, body: {emailOrLdapLoginId: demo@example.com, password: example-credential}}

  GET /rest/module-settings:
    verdict: served
    action: list
    entity: module-setting
    credentials: ['cookie:n8n-auth']
    unauthorized:
      status: 401
      headers: {content-type: application/json; charset=utf-8}
      body: {status: error, message: Unauthorized}
    let: {found: =rows("module-setting"), total: =count(found), size: null, skip: 0, page: =found}
    answer:
      status: 200
      headers: {content-type: application/json; charset=utf-8}
      body:
        data:
          insights:
            summary: false
            dashboard: false
            dateRanges: =show("module-setting", page)
            earliestDataDate: null
          mcp:
            mcpAccessEnabled: false
            mcpManagedByEnv: false
            serverUrl: http://127.0.0.1:5678/mcp-server/http
            autoExposeNewWorkflows: false
          encryption-key-manager: {rotationEnabled: false}
    evidence:
      - 'ui-archive.har.gz entry 4: GET /rest/module-settings'
      - 'ui-canvas.har.gz entry 27: GET /rest/module-settings'
      - 'ui-lists.har.gz entry 28: GET /rest/module-settings'
    example: {path: /rest/module-settings}

  GET /rest/projects/count:
    verdict: served
    credentials: ['cookie:n8n-auth']
    unauthorized:
      status: 401
      headers: {content-type: application/json; charset=utf-8}
      body: {status: error, message: Unauthorized}
    evidence:
      - 'ui-archive.har.gz entry 8: GET /rest/projects/count'
      - 'ui-canvas.har.gz entry 31: GET /rest/projects/count'
      - 'ui-lists.har.gz entry 32: GET /rest/projects/count'
    example: {path: /rest/projects/count}

  GET /rest/projects/my-projects:
    verdict: served
    action: list
    entity: project
    credentials: ['cookie:n8n-auth']
    unauthorized:
      status: 401
      headers: {content-type: application/json; charset=utf-8}
      body: {status: error, message: Unauthorized}
    let:
      found: =agree("order", sort(rows("project"), "_created asc"), sort(rows("project"), "_created desc"), sort(rows("project"), "name nocase asc"))
      total: =count(found)
      size: null
      skip: 0
      page: =found
    answer:
      status: 200
      headers: {content-type: application/json; charset=utf-8}
      body: {data: '=show("project-3", page)'}
    evidence:
      - 'ui-archive.har.gz entry 6: GET /rest/projects/my-projects'
      - 'ui-canvas.har.gz entry 29: GET /rest/projects/my-projects'
      - 'ui-lists.har.gz entry 30: GET /rest/projects/my-projects'
    example: {path: /rest/projects/my-projects}

  GET /rest/projects/personal:
    verdict: served
    action: read
    entity: project
    credentials: ['cookie:n8n-auth']
    unauthorized:
      status: 401
      headers: {content-type: application/json; charset=utf-8}
      body: {status: error, message: Unauthorized}
    answer:
      status: 200
      headers: {content-type: application/json; charset=utf-8}
      body: {data: '=show("project-4", row("project", "eNVWsUry0tdDEwYE"))'}
    evidence:
      - 'recording.har entry 0: GET /rest/projects/personal'
      - 'ui-canvas.har.gz entry 30: GET /rest/projects/personal'
      - 'ui-lists.har.gz entry 31: GET /rest/projects/personal'
    example: {path: /rest/projects/personal}

  GET /rest/projects/{project}:
    verdict: served
    action: read
    entity: project
    credentials: ['cookie:n8n-auth']
    unauthorized:
      status: 401
      headers: {content-type: application/json; charset=utf-8}
      body: {status: error, message: Unauthorized}
    find: {project: '=row("project", path.project)'}
    checks:
      - when: =not project
        reason: unknown-reference
        detail: The project that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers: {content-type: application/json; charset=utf-8}
          body: {code: 404, message: Could not load the project - you can only access workflows owned by you}
    accepts: {path/project: {format: token}}
    answer:
      status: 200
      headers: {content-type: application/json; charset=utf-8}
      body: {data: '=show("project", project)'}
    evidence:
      - 'ui-archive.har.gz entry 178: GET /rest/projects/eNVWsUry0tdDEwYE'
      - 'ui-canvas.har.gz entry 130: GET /rest/projects/eNVWsUry0tdDEwYE'
      - 'ui-lists.har.gz entry 113: GET /rest/projects/eNVWsUry0tdDEwYE'
    example: {path: /rest/projects/eNVWsUry0tdDEwYE}

  GET /rest/roles:
    verdict: served
    action: list
    entity: role
    credentials: ['cookie:n8n-auth']
    unauthorized:
      status: 401
      headers: {content-type: application/json; charset=utf-8}
      body: {status: error, message: Unauthorized}
    accepts: {query/withUsageCount: {required: true, values: ['true']}}
    let:
      found: =rows("role")
      total: =count(found)
      size: null
      skip: 0
      page: =found
      found_5: =rows("role-2")
      total_5: =count(found_5)
      size_5: null
      skip_5: 0
      page_5: =found_5
      found_10: =agree("order", sort(rows("role-3"), "_created asc"), sort(rows("role-3"), "displayName nocase asc"))
      total_10: =count(found_10)
      size_10: null
      skip_10: 0
      page_10: =found_10
      found_15: =rows("role-4")
      total_15: =count(found_15)
      size_15: null
      skip_15: 0
      page_15: =found_15
    answer:
      status: 200
      headers: {content-type: application/json; charset=utf-8}
      body:
        data:
          global: =show("role", page)
          project: =show("role-2", page_5)
          credential: =show("role-3", page_10)
          workflow: =show("role-4", page_15)
    evidence:
      - 'ui-archive.har.gz entry 9: GET /rest/roles?withUsageCount=true'
      - 'ui-canvas.har.gz entry 32: GET /rest/roles?withUsageCount=true'
      - 'ui-lists.har.gz entry 33: GET /rest/roles?withUsageCount=true'
    example: {path: /rest/roles, query: {withUsageCount: 'true'}}

  GET /rest/settings:
    verdict: served
    action: read
    headers: [signed-in]
    accepts: {'query/header:signed-in': {values: ['true']}}
    answer:
      status: 200
      headers: {content-type: application/json; charset=utf-8}
      body:
        data:
          settingsMode: =when(has(list(query["header:signed-in"], ","), "true"), "authenticated", "public")
          inE2ETests: =when(has(list(query["header:signed-in"], ","), "true"), false)
          isDocker: =when(has(list(query["header:signed-in"], ","), "true"), true)
          databaseType: =when(has(list(query["header:signed-in"], ","), "true"), "sqlite")
          previewMode: false
          endpointForm: =when(has(list(query["header:signed-in"], ","), "true"), "form")
          endpointFormTest: =when(has(list(query["header:signed-in"], ","), "true"), "form-test")
          endpointFormWaiting: =when(has(list(query["header:signed-in"], ","), "true"), "form-waiting")
          endpointMcp: =when(has(list(query["header:signed-in"], ","), "true"), "mcp")
          endpointMcpTest: =when(has(list(query["header:signed-in"], ","), "true"), "mcp-test")
          endpointWebhook: =when(has(list(query["header:signed-in"], ","), "true"), "webhook")
          endpointWebhookTest: =when(has(list(query["header:signed-in"], ","), "true"), "webhook-test")
          endpointWebhookWaiting: =when(has(list(query["header:signed-in"], ","), "true"), "webhook-waiting")
          endpointHealth: =when(has(list(query["header:signed-in"], ","), "true"), "/healthz")
          saveDataErrorExecution: =when(has(list(query["header:signed-in"], ","), "true"), "all")
          saveDataSuccessExecution: =when(has(list(query["header:signed-in"], ","), "true"), "all")
          saveManualExecutions: =when(has(list(query["header:signed-in"], ","), "true"), true)
          saveExecutionProgress: =when(has(list(query["header:signed-in"], ","), "true"), false)
          executionTimeout: =when(has(list(query["header:signed-in"], ","), "true"), -1)
          maxExecutionTimeout: =when(has(list(query["header:signed-in"], ","), "true"), noise(3600))
          workflowCallerPolicyDefaultOption: =when(has(list(query["header:signed-in"], ","), "true"), "workflowsFromSameOwner")
          excludeNodes: =when(has(list(query["header:signed-in"], ","), "true"), ["n8n-nodes-base.executeCommand", "n8n-nodes-base.localFileTrigger", "n8n-nodes-base.e2eTest", "n8n-nodes-base.dynamicCredentialCheck"])
          timezone: =when(has(list(query["header:signed-in"], ","), "true"), "America/New_York")
          urlBaseWebhook: =when(has(list(query["header:signed-in"], ","), "true"), "http://127.0.0.1:5678/")
          urlBaseEditor: =when(has(list(query["header:signed-in"], ","), "true"), "http://127.0.0.1:5678")
          urlBaseWebhookTest: =when(has(list(query["header:signed-in"], ","), "true"), "http://127.0.0.1:5678/")
          binaryDataMode: =when(has(list(query["header:signed-in"], ","), "true"), "filesystem")
          nodeJsVersion: =when(has(list(query["header:signed-in"], ","), "true"), "24.16.0")
          nodeEnv: =when(has(list(query["header:signed-in"], ","), "true"), "production")
          versionCli: =when(has(list(query["header:signed-in"], ","), "true"), "2.39.6")
          concurrency: =when(has(list(query["header:signed-in"], ","), "true"), -1)
          evaluationConcurrencyLimit: =when(has(list(query["header:signed-in"], ","), "true"), 1)
          authCookie: {secure: false}
          releaseChannel: =when(has(list(query["header:signed-in"], ","), "true"), "dev")
          oauthCallbackUrls: '=when(has(list(query["header:signed-in"], ","), "true"), {"oauth1": "http://127.0.0.1:5678/rest/oauth1-credential/callback", "oauth2": "http://127.0.0.1:5678/rest/oauth2-credential/callback"})'
          jwksUri: =when(has(list(query["header:signed-in"], ","), "true"), "http://127.0.0.1:5678/rest/.well-known/jwks.json")
          versionNotifications: '=when(has(list(query["header:signed-in"], ","), "true"), {"enabled": false, "endpoint": "https://api.n8n.io/api/versions/", "whatsNewEnabled": false, "whatsNewEndpoint": "https://api.n8n.io/api/whats-new", "infoUrl": "https://docs.n8n.io/hosting/installation/updating/"})'
          dynamicBanners: '=when(has(list(query["header:signed-in"], ","), "true"), {"endpoint": "https://api.n8n.io/api/banners", "enabled": false, "filters": {"publishedWorkflowCount": 0}})'
          instanceId: =when(has(list(query["header:signed-in"], ","), "true"), "4361084cda813282edff54a80b6f75a835d2bbbdda180ae7bcf0133154d6800f")
          telemetry: '=when(has(list(query["header:signed-in"], ","), "true"), {"enabled": false})'
          posthog: '=when(has(list(query["header:signed-in"], ","), "true"), {"enabled": false, "apiHost": "https://ph.n8n.io", "apiKey": "example-credential", "autocapture": false, "disableSessionRecording": true, "proxy": "http://127.0.0.1:5678/rest/ph", "debug": false})'
          personalizationSurveyEnabled: =when(has(list(query["header:signed-in"], ","), "true"), false)
          defaultLocale: en
          userManagement:
            quota: =when(has(list(query["header:signed-in"], ","), "true"), -1)
            showSetupOnFirstLoad: false
            smtpSetup: false
            authenticationMethod: email
            passwordMinLength: 8
          sso:
            managedByEnv: =when(has(list(query["header:signed-in"], ","), "true"), false)
            saml: {loginEnabled: false, loginLabel: '=when(has(list(query["header:signed-in"], ","), "true"), "")'}
            ldap: {loginEnabled: false, loginLabel: ''}
            oidc:
              loginEnabled: false
              loginUrl: http://127.0.0.1:5678/rest/sso/oidc/login
              callbackUrl: =when(has(list(query["header:signed-in"], ","), "true"), "http://127.0.0.1:5678/rest/sso/oidc/callback")
          logStreaming: '=when(has(list(query["header:signed-in"], ","), "true"), {"managedByEnv": false})'
          dataTables: '=when(has(list(query["header:signed-in"], ","), "true"), {"maxSize": 209715200})'
          publicApi: '=when(has(list(query["header:signed-in"], ","), "true"), {"enabled": true, "latestVersion": 1, "path": "api", "swaggerUi": {"enabled": true}})'
          workflowTagsDisabled: =when(has(list(query["header:signed-in"], ","), "true"), false)
          workflowsAutosaveDisabled: =when(has(list(query["header:signed-in"], ","), "true"), false)
          useWorkflowPublicationService: =when(has(list(query["header:signed-in"], ","), "true"), false)
          logLevel: =when(has(list(query["header:signed-in"], ","), "true"), "info")
          hiringBannerEnabled: =when(has(list(query["header:signed-in"], ","), "true"), false)
          aiAssistant: '=when(has(list(query["header:signed-in"], ","), "true"), {"enabled": false, "setup": false})'
          templates: '=when(has(list(query["header:signed-in"], ","), "true"), {"enabled": false, "host": "https://api.n8n.io/api/"})'
          executionMode: =when(has(list(query["header:signed-in"], ","), "true"), "regular")
          isMultiMain: =when(has(list(query["header:signed-in"], ","), "true"), false)
          pushBackend: =when(has(list(query["header:signed-in"], ","), "true"), "websocket")
          communityNodesEnabled: false
          unverifiedCommunityNodesEnabled: =when(has(list(query["header:signed-in"], ","), "true"), true)
          communityNodesManagedByEnv: =when(has(list(query["header:signed-in"], ","), "true"), false)
          deployment: '=when(has(list(query["header:signed-in"], ","), "true"), {"type": "default"})'
          allowedModules: =when(has(list(query["header:signed-in"], ","), "true"), {})
          enterprise:
            sharing: =when(has(list(query["header:signed-in"], ","), "true"), false)
            ldap: false
            saml: false
            oidc: false
            mfaEnforcement: =when(has(list(query["header:signed-in"], ","), "true"), false)
            logStreaming: =when(has(list(query["header:signed-in"], ","), "true"), false)
            advancedExecutionFilters: =when(has(list(query["header:signed-in"], ","), "true"), false)
            variables: =when(has(list(query["header:signed-in"], ","), "true"), false)
            sourceControl: =when(has(list(query["header:signed-in"], ","), "true"), false)
            auditLogs: =when(has(list(query["header:signed-in"], ","), "true"), false)
            externalSecrets: =when(has(list(query["header:signed-in"], ","), "true"), false)
            showNonProdBanner: =when(has(list(query["header:signed-in"], ","), "true"), false)
            debugInEditor: =when(has(list(query["header:signed-in"], ","), "true"), false)
            binaryDataS3: =when(has(list(query["header:signed-in"], ","), "true"), false)
            workerView: =when(has(list(query["header:signed-in"], ","), "true"), false)
            advancedPermissions: =when(has(list(query["header:signed-in"], ","), "true"), false)
            workflowDiffs: =when(has(list(query["header:signed-in"], ","), "true"), false)
            namedVersions: =when(has(list(query["header:signed-in"], ","), "true"), false)
            provisioning: =when(has(list(query["header:signed-in"], ","), "true"), false)
            projects: '=when(has(list(query["header:signed-in"], ","), "true"), {"team": {"limit": 0}})'
            customRoles: =when(has(list(query["header:signed-in"], ","), "true"), false)
            personalSpacePolicy: =when(has(list(query["header:signed-in"], ","), "true"), false)
            dataRedaction: =when(has(list(query["header:signed-in"], ","), "true"), false)
            otelCustomSpanAttributes: =when(has(list(query["header:signed-in"], ","), "true"), false)
            workflowReviews: =when(has(list(query["header:signed-in"], ","), "true"), false)
          mfa: '=when(has(list(query["header:signed-in"], ","), "true"), {"enabled": true, "enforced": false})'
          hideUsagePage: =when(has(list(query["header:signed-in"], ","), "true"), false)
          license: '=when(has(list(query["header:signed-in"], ","), "true"), {"consumerId": "unknown", "environment": "production", "planName": "Community"})'
          variables: '=when(has(list(query["header:signed-in"], ","), "true"), {"limit": 0})'
          banners: '=when(has(list(query["header:signed-in"], ","), "true"), {"dismissed": ["V1"]})'
          askAi: '=when(has(list(query["header:signed-in"], ","), "true"), {"enabled": false})'
          aiBuilder: '=when(has(list(query["header:signed-in"], ","), "true"), {"enabled": false, "setup": false})'
          aiCredits: '=when(has(list(query["header:signed-in"], ","), "true"), {"enabled": false, "credits": 0, "setup": false})'
          ai: '=when(has(list(query["header:signed-in"], ","), "true"), {"allowSendingParameterValues": true})'
          workflowHistory: '=when(has(list(query["header:signed-in"], ","), "true"), {"pruneTime": 24, "licensePruneTime": 24})'
          pruning: '=when(has(list(query["header:signed-in"], ","), "true"), {"isEnabled": true, "maxAge": 336, "maxCount": 10000})'
          security: '=when(has(list(query["header:signed-in"], ","), "true"), {"blockFileAccessToN8nFiles": true, "postMessageAllowedOrigins": []})'
          chatTrigger: '=when(has(list(query["header:signed-in"], ","), "true"), {"disablePublicChat": false})'
          easyAIWorkflowOnboarded: =when(has(list(query["header:signed-in"], ","), "true"), false)
          folders: '=when(has(list(query["header:signed-in"], ","), "true"), {"enabled": false})'
          workerPools: '=when(has(list(query["header:signed-in"], ","), "true"), {"enabled": false})'
          evaluation: '=when(has(list(query["header:signed-in"], ","), "true"), {"quota": 0, "collectionsEnabled": false, "configEvalsEnabled": false, "agentEvalsEnabled": false})'
          activeModules: =when(has(list(query["header:signed-in"], ","), "true"), ["workflow-builder", "insights", "data-table", "oauth-server", "mcp", "breaking-changes", "favorites", "redaction", "instance-registry", "instance-version-history", "encryption-key-manager", "oauth-jwe", "n8n-packages", "runtime-credentials"])
          canvasOnly: =when(has(list(query["header:signed-in"], ","), "true"), false)
          collaboration: '=when(has(list(query["header:signed-in"], ","), "true"), {"crdt": "off"})'
          envFeatureFlags: =when(has(list(query["header:signed-in"], ","), "true"), {})
    evidence:
      - 'api-pages.har.gz entry 0: GET /rest/settings?header:signed-in=true'
      - 'ui-archive.har.gz entry 205: GET /rest/settings?header:signed-in=true'
      - 'ui-lists.har.gz entry 187: GET /rest/settings?header:signed-in=true'
    example: {path: /rest/settings, query: {'header:signed-in': 'true'}}

  GET /rest/tags:
    verdict: served
    action: list
    entity: tag
    credentials: ['cookie:n8n-auth']
    unauthorized:
      status: 401
      headers: {content-type: application/json; charset=utf-8}
      body: {status: error, message: Unauthorized}
    accepts: {query/withUsageCount: {required: true, values: ['true', 'false']}}
    let: {found: =rows("tag"), total: =count(found), size: null, skip: 0, page: =found}
    answer:
      status: 200
      headers: {content-type: application/json; charset=utf-8}
      body: {data: '=show("tag-3", page)'}
    evidence:
      - 'api-tags.har.gz entry 17: GET /rest/tags?withUsageCount=true'
      - 'ui-copies.har.gz entry 22: GET /rest/tags?withUsageCount=false'
      - 'ui-lists.har.gz entry 163: GET /rest/tags?withUsageCount=false'
    example: {path: /rest/tags, query: {withUsageCount: 'true'}}

  POST /rest/tags:
    verdict: served
    action: create
    entity: tag
    credentials: ['cookie:n8n-auth']
    unauthorized:
      status: 401
      headers: {content-type: application/json; charset=utf-8}
      body: {status: error, message: Unauthorized}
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
    effects:
      - action: create
        type: tag
        name: this
        set:
          id: =token("0-9a-zA-Z", 16)
          name: =body.name
          updatedAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
          createdAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
    answer:
      status: 200
      headers: {content-type: application/json; charset=utf-8}
      body: {data: '=show("tag-5", this)'}
    evidence:
      - 'ui-copies.har.gz entry 19: POST /rest/tags'
      - 'ui-lists.har.gz entry 84: POST /rest/tags'
      - 'ui-lists.har.gz entry 142: POST /rest/tags'
    example: {path: /rest/tags, body: {name: evening}}

  GET /rest/users:
    verdict: served
    action: list
    entity: user
    credentials: ['cookie:n8n-auth']
    unauthorized:
      status: 401
      headers: {content-type: application/json; charset=utf-8}
      body: {status: error, message: Unauthorized}
    accepts:
      query/take: {format: positive}
      query/skip: {format: whole}
      query/filter: {required: true, values: ['{"isPending":false}']}
    let:
      found: =agree("order", sort(rows("user"), "_created asc"), sort(rows("user"), "_created desc"), sort(rows("user"), "firstName nocase asc"))
      total: =count(found)
      size: =default(number(query.take), page_size(found, 10))
      skip: =default(number(query.skip), 0)
      page: =slice(found, skip, size)
    answer:
      status: 200
      headers: {content-type: application/json; charset=utf-8}
      body: {data: {count: =total, items: '=show("user-3", page)'}}
    evidence:
      - 'ui-archive.har.gz entry 12: GET /rest/users?take=2&skip=0&filter=%7B%22isPending%22:false%7D'
      - 'ui-canvas.har.gz entry 35: GET /rest/users?take=2&skip=0&filter=%7B%22isPending%22:false%7D'
      - 'ui-lists.har.gz entry 36: GET /rest/users?take=2&skip=0&filter=%7B%22isPending%22:false%7D'
    example: {path: /rest/users, query: {take: '2', skip: '0', filter: '{"isPending":false}'}}

  POST /rest/workflow-dependencies/counts:
    verdict: served
    action: read
    credentials: ['cookie:n8n-auth']
    unauthorized:
      status: 401
      headers: {content-type: application/json; charset=utf-8}
      body: {status: error, message: Unauthorized}
    request_type: application/json
    accepts:
      body: {types: [object], required: true}
      body/resourceIds: {types: [array], required: true}
      body/resourceType: {required: true, values: [workflow, credential]}
    answer: {status: 200, headers: {content-type: application/json; charset=utf-8}, body: {data: {}}}
    evidence:
      - 'ui-archive.har.gz entry 19: POST /rest/workflow-dependencies/counts'
      - 'ui-canvas.har.gz entry 211: POST /rest/workflow-dependencies/counts'
      - 'ui-lists.har.gz entry 198: POST /rest/workflow-dependencies/counts'
    example:
      path: /rest/workflow-dependencies/counts
      body:
        resourceIds: [rCSgRwNzewGYZAWK, e0vEg57BGKO1a7DN, W6SeSLsl5jmmvACM, jUmpE4HrnZLEzy4t, '1jh1JqnLaj9iY4n6']
        resourceType: workflow

  POST /rest/workflow-dependencies/details:
    verdict: served
    action: read
    credentials: ['cookie:n8n-auth']
    unauthorized:
      status: 401
      headers: {content-type: application/json; charset=utf-8}
      body: {status: error, message: Unauthorized}
    request_type: application/json
    accepts:
      body: {types: [object], required: true}
      body/resourceIds: {types: [array], required: true}
      body/resourceType: {required: true, values: [workflow]}
    answer: {status: 200, headers: {content-type: application/json; charset=utf-8}, body: {data: {}}}
    evidence:
      - 'ui-canvas.har.gz entry 88: POST /rest/workflow-dependencies/details'
      - 'ui-canvas.har.gz entry 150: POST /rest/workflow-dependencies/details'
      - 'ui-canvas.har.gz entry 180: POST /rest/workflow-dependencies/details'
    example:
      path: /rest/workflow-dependencies/details
      body: {resourceIds: [VIRadsl4uspzD4as], resourceType: workflow}

  GET /rest/workflow-history/workflow/{workflow}/version/{version}:
    verdict: served
    action: read
    entity: version
    credentials: ['cookie:n8n-auth']
    unauthorized:
      status: 401
      headers: {content-type: application/json; charset=utf-8}
      body: {status: error, message: Unauthorized}
    find:
      workflow: =row("workflow", path.workflow)
      version: =one(where(list(row("version", path.version)), has(it.workflowId, workflow.id)))
    checks:
      - when: =not workflow
        reason: unknown-reference
        detail: The workflow that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers: {content-type: application/json; charset=utf-8}
          body: {code: 404, message: Could not load the workflow - you can only access workflows owned by you}
      - when: =not version
        reason: unknown-reference
        detail: The version that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers: {content-type: application/json; charset=utf-8}
          body: {code: 404, message: Could not load the version - you can only access workflows owned by you}
    accepts: {path/workflow: {format: token}, path/version: {format: uuid}}
    answer:
      status: 200
      headers: {content-type: application/json; charset=utf-8}
      body: {data: '=show("version", version)'}
    evidence:
      - 'api-activating.har.gz entry 5: GET /rest/workflow-history/workflow/spY15sJGjMMmy5Xg/version/3e53fd1c-d8b2-4841-88e5-36d7e8ad288c'
      - 'api-republishing.har.gz entry 35: GET /rest/workflow-history/workflow/1XSjSpBA5XB3cQbf/version/21920f6c-b842-4533-b7e9-ef92b69eaba1'
      - 'ui-lists.har.gz entry 141: GET /rest/workflow-history/workflow/W6SeSLsl5jmmvACM/version/f30233c1-9656-4a89-b023-0da56b07304f'
    example: {path: /rest/workflow-history/workflow/spY15sJGjMMmy5Xg/version/3e53fd1c-d8b2-4841-88e5-36d7e8ad288c}

  GET /rest/workflows:
    verdict: served
    action: list
    entity: workflow
    credentials: ['cookie:n8n-auth']
    unauthorized:
      status: 401
      headers: {content-type: application/json; charset=utf-8}
      body: {status: error, message: Unauthorized}
    packed: [filter]
    accepts:
      query/includeScopes: {required: true, values: ['true']}
      query/filter[isArchived]: {values: ['true', 'false']}
      query/skip: {format: whole}
      query/take: {format: positive}
      query/sortBy: {}
      query/filter[query]: {}
      query/includeFolders: {values: ['true']}
      query/filter[tags]: {}
    let:
      found: '=sort(where(rows("workflow"), (empty(query["filter[isArchived]"]) or equals(it.isArchived, query["filter[isArchived]"])) and (empty(query["filter[query]"]) or search(query["filter[query]"], it.name, it.description)) and (empty(query["filter[tags]"]) or agree("filter[tags]", equals(each(row("tag", it.tags), it.name), query["filter[tags]"]), equals(each(row("tag", it.tags), it.name), list(query["filter[tags]"], ",")), has_all(each(row("tag", it.tags), it.name), list(query["filter[tags]"], ","))))), when(not empty(query.sortBy), ordering(query.sortBy, null, {"updatedAt": "updatedAt", "name": "name nocase", "createdAt": "createdAt", "id": "id", "active": "active", "isArchived": "isArchived", "versionCounter": "versionCounter", "triggerCount": "triggerCount", "resource": "resource nocase"}), ["updatedAt asc"]))'
      total: =count(found)
      size: =default(number(query.take), page_size(found, 10))
      skip: =default(number(query.skip), 0)
      page: =slice(found, skip, size)
    answer:
      status: 200
      headers: {content-type: application/json; charset=utf-8}
      body: {count: =total, data: '=show("workflow-4", page)'}
    evidence:
      - 'recording.har entry 2: GET /rest/workflows?includeScopes=true&filter[isArchived]=false&skip=0&take=50&sortBy=updatedAt:desc'
      - 'ui-archive.har.gz entry 174: GET /rest/workflows?includeScopes=true&filter[isArchived]=false&skip=0&take=50&sortBy=updatedAt:desc'
      - 'ui-lists.har.gz entry 199: GET /rest/workflows?includeScopes=true&filter[isArchived]=false&skip=0&take=50&sortBy=name:desc'
    example:
      path: /rest/workflows
      query: {includeScopes: 'true', 'filter[isArchived]': 'false', skip: '0', take: '50', sortBy: 'updatedAt:desc'}

  POST /rest/workflows:
    verdict: served
    action: create
    entity: workflow
    credentials: ['cookie:n8n-auth']
    unauthorized:
      status: 401
      headers: {content-type: application/json; charset=utf-8}
      body: {status: error, message: Unauthorized}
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
      body/connections: {types: [object], required: true, field: connections}
      body/settings: {types: [object], required: true, field: settings}
      body/description: {types: ['null', string], field: description}
      body/isArchived: {types: [boolean], field: isArchived}
      body/staticData: {}
      body/meta: {values: [null], field: meta}
      body/nodeGroups: {values: [[]], field: nodeGroups}
      body/pinData: {types: ['null', object], field: pinData}
      body/versionId: {field: versionId}
      body/versionCounter: {}
      body/triggerCount: {}
      body/sourceWorkflowId: {values: [null], field: sourceWorkflowId}
      body/shared: {types: [array], field: shared}
      body/shared/*: {types: [object]}
      body/shared/*/updatedAt: {field: updatedAt}
      body/shared/*/createdAt: {field: createdAt}
      body/shared/*/role: {types: [string], format: filled, required: true}
      body/shared/*/workflowId: {types: [string], required: true}
      body/shared/*/projectId: {types: [string], format: filled, required: true, refers: project}
      body/shared/*/project: {types: [object], required: true}
      body/tags: {types: [array], field: tags}
      body/tags/*: {types: [string], refers: tag}
      body/scopes: {types: [array], field: scopes}
      body/scopes/*: {types: [string]}
      body/checksum: {types: [string]}
      body/active: {types: [boolean], field: active}
      body/id: {types: [string], field: id}
      body/uiContext: {values: [workflow_list]}
      body/autosaved: {types: [boolean]}
      body/projectId: {types: [string], refers: project}
    effects:
      - action: create
        type: workflow
        name: this
        set:
          id: =default(body.id, token("0-9a-zA-Z", 16))
          activeVersionId: null
          activeVersion: null
          homeProject: eNVWsUry0tdDEwYE
          description: =default(body.description, null)
          pinData: =default(body.pinData, null)
          versionCounter: 1
          connections: =body.connections
          tags: =default(body.tags, [])
          active: =default(body.active, false)
          isArchived: =default(body.isArchived, false)
          name: =body.name
          settings: =body.settings
          nodes: '=each(body.nodes, merge(it, {"id": default(it.id, uuid()), "webhookId": when(has(["n8n-nodes-base.wait", "n8n-nodes-base.webhook"], it.type), default(it.webhookId, uuid()), it.webhookId)}))'
          scopes: =default(body.scopes, ["execution:reveal", "workflow:create", "workflow:delete", "workflow:disableRedaction", "workflow:enableRedaction", "workflow:execute", "workflow:execute-chat", "workflow:export", "workflow:import", "workflow:list", "workflow:move", "workflow:publish", "workflow:read", "workflow:share", "workflow:unpublish", "workflow:unshare", "workflow:update"])
          shared: '=default(each(body.shared, {"updatedAt": now("YYYY-MM-DDThh:mm:ss.fffZ"), "createdAt": now("YYYY-MM-DDThh:mm:ss.fffZ"), "role": it.role, "workflowId": new.id, "projectId": it.projectId, "project": it.project}), [{"updatedAt": now("YYYY-MM-DDThh:mm:ss.fffZ"), "createdAt": now("YYYY-MM-DDThh:mm:ss.fffZ"), "role": "workflow:owner", "workflowId": new.id, "projectId": default(body.projectId, new.homeProject), "project": {"updatedAt": "2026-12-25T06:29:23.443Z", "createdAt": "2026-12-25T06:28:48.400Z", "id": "eNVWsUry0tdDEwYE", "name": "Demo Owner <demo@example.com>", "type": "personal", "icon": null, "description": null, "customTelemetryTags": [], "creatorId": "8c5ac369-d95b-481b-9ced-e500575fb2e5"}}])'
          staticData: null
          meta: null
          sourceWorkflowId: null
          parentFolder: null
          triggerCount: 0
          nodeGroups: []
          sharedWithProjects: []
          usedCredentials: []
          resource: workflow
          updatedAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
          createdAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
          shared@2:
            - role: workflow:owner
              workflowId: =new.id
              projectId: =new.homeProject
              createdAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
              updatedAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
          versionId: =uuid()
      - action: create
        type: version
        set:
          versionId: =this.versionId
          workflowId: =this.id
          name: null
          connections: =body.connections
          nodeGroups: []
          autosaved: =default(body.autosaved, false)
          authors: Demo Owner
          updatedAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
          createdAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
          nodes: =this.nodes
    answer:
      status: 200
      headers: {content-type: application/json; charset=utf-8}
      body: {data: '=show("workflow-12", this)'}
    evidence:
      - 'recording.har entry 28: POST /rest/workflows'
      - 'ui-archive.har.gz entry 202: POST /rest/workflows'
      - 'ui-lists.har.gz entry 114: POST /rest/workflows'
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

  GET /rest/workflows/new:
    verdict: served
    action: read
    credentials: ['cookie:n8n-auth']
    unauthorized:
      status: 401
      headers: {content-type: application/json; charset=utf-8}
      body: {status: error, message: Unauthorized}
    accepts: {query/name: {}, query/projectId: {values: [eNVWsUry0tdDEwYE]}}
    answer:
      status: 200
      headers: {content-type: application/json; charset=utf-8}
      body: {data: {name: '=default(query.name, "My workflow")'}}
    evidence:
      - 'ui-archive.har.gz entry 44: GET /rest/workflows/new?name=Quarterly+onboarding+copy'
      - 'ui-canvas.har.gz entry 129: GET /rest/workflows/new?projectId=eNVWsUry0tdDEwYE'
      - 'ui-lists.har.gz entry 112: GET /rest/workflows/new?projectId=eNVWsUry0tdDEwYE'
    example: {path: /rest/workflows/new, query: {name: Quarterly onboarding copy}}

  DELETE /rest/workflows/{workflow}:
    verdict: served
    action: delete
    entity: workflow
    credentials: ['cookie:n8n-auth']
    unauthorized:
      status: 401
      headers: {content-type: application/json; charset=utf-8}
      body: {status: error, message: Unauthorized}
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
        target: =where(rows("workflow"), search(this.id, it["shared@2"]))
        set: {shared@2: '=old["shared@2"]'}
      - {action: delete, type: workflow, target: =this}
    answer: {status: 200, headers: {content-type: application/json; charset=utf-8}, body: {data: true}}
    evidence:
      - 'recording.har entry 46: DELETE /rest/workflows/M4jGdNhovu2gE94j'
      - 'api-pages.har.gz entry 88: DELETE /rest/workflows/jUmpE4HrnZLEzy4t'
      - 'ui-archive.har.gz entry 235: DELETE /rest/workflows/rCSgRwNzewGYZAWK'
    example: {path: /rest/workflows/M4jGdNhovu2gE94j}

  GET /rest/workflows/{workflow}:
    verdict: served
    action: read
    entity: workflow
    credentials: ['cookie:n8n-auth']
    unauthorized:
      status: 401
      headers: {content-type: application/json; charset=utf-8}
      body: {status: error, message: Unauthorized}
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
      - 'api-publishing.har.gz entry 41: GET /rest/workflows/hZuxecNrHHL5Ncgx'
      - 'ui-lists.har.gz entry 188: GET /rest/workflows/W6SeSLsl5jmmvACM'
    example: {path: /rest/workflows/rCSgRwNzewGYZAWK}

  PATCH /rest/workflows/{workflow}:
    verdict: served
    action: update
    entity: workflow
    credentials: ['cookie:n8n-auth']
    unauthorized:
      status: 401
      headers: {content-type: application/json; charset=utf-8}
      body: {status: error, message: Unauthorized}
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
      body/versionId: {same: =this.versionId, field: versionId}
      body/name: {types: [string], field: name}
      body/nodes: {types: [array], field: nodes}
      body/nodes/*: {types: [object]}
      body/connections: {types: [object], field: connections}
      body/pinData: {types: [object], field: pinData}
      body/active: {same: =this.active, field: active}
      body/settings: {types: [object], field: settings}
      body/tags: {types: [array], field: tags}
      body/tags/*: {types: [string], refers: tag}
      body/meta: {same: =this.meta, field: meta}
      body/nodeGroups: {same: =this.nodeGroups, field: nodeGroups}
      body/id: {same: =workflow.id}
      body/aiBuilderAssisted: {values: [false]}
      body/expectedChecksum: {same: =this.checksum}
      body/autosaved: {types: [boolean]}
      body/description: {types: [string], field: description}
    effects:
      - action: update
        type: workflow
        name: this
        target: =this
        set:
          description: =default(body.description, old.description)
          pinData: =default(body.pinData, old.pinData)
          connections: =default(body.connections, old.connections)
          tags: =default(body.tags, old.tags)
          name: =default(body.name, old.name)
          settings: =default(body.settings, old.settings)
          nodes: '=default(each(body.nodes, merge(it, {"id": default(it.id, uuid()), "webhookId": when(has(["n8n-nodes-base.wait", "n8n-nodes-base.webhook"], it.type), default(it.webhookId, uuid()), it.webhookId)})), old.nodes)'
          updatedAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
          versionId: =when(agree("versionId", new.nodes != old.nodes or new.connections != old.connections, new.nodes != old.nodes or new.connections != old.connections or new.settings != old.settings), uuid(), old.versionId)
          versionCounter: =when(new.nodes != old.nodes, old.versionCounter + 1, old.versionCounter)
      - action: create
        type: version
        when: =this.versionId != before.versionId
        set:
          versionId: =this.versionId
          workflowId: =workflow.id
          name: null
          connections: =body.connections
          nodeGroups: []
          autosaved: =default(body.autosaved, false)
          authors: Demo Owner
          updatedAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
          createdAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
          nodes: =this.nodes
    answer:
      status: 200
      headers: {content-type: application/json; charset=utf-8}
      body: {data: '=show("workflow-7", this)'}
    evidence:
      - 'recording.har entry 33: PATCH /rest/workflows/lAeOzQBt3AvBpo1X'
      - 'api-versions.har.gz entry 36: PATCH /rest/workflows/DexvXpIpK2UtUp9Z'
      - 'ui-lists.har.gz entry 146: PATCH /rest/workflows/W6SeSLsl5jmmvACM'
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

  POST /rest/workflows/{workflow}/activate:
    verdict: served
    action: act
    entity: workflow
    credentials: ['cookie:n8n-auth']
    unauthorized:
      status: 401
      headers: {content-type: application/json; charset=utf-8}
      body: {status: error, message: Unauthorized}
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
      - when: =workflow.isArchived
        answer:
          status: 400
          headers: {content-type: application/json; charset=utf-8}
          body: {code: 400, message: Cannot activate an archived workflow.}
      - when: '=not where(this.nodes, lookup(it.type, {"n8n-nodes-base.code": false, "n8n-nodes-base.filter": false, "n8n-nodes-base.httpRequest": false, "n8n-nodes-base.if": false, "n8n-nodes-base.limit": false, "n8n-nodes-base.manualTrigger": false, "n8n-nodes-base.merge": false, "n8n-nodes-base.noOp": false, "n8n-nodes-base.set": false, "n8n-nodes-base.switch": false, "n8n-nodes-base.wait": false, "n8n-nodes-base.scheduleTrigger": true, "n8n-nodes-base.webhook": true}) and lookup(raised(it), {"": true}))'
        answer:
          status: 400
          headers: {content-type: application/json; charset=utf-8}
          body:
            code: 400
            message: Workflow cannot be activated because it has no trigger node. At least one trigger, webhook, or polling node is required.
            meta: {validationError: true}
    accepts:
      path/workflow: {format: token}
      body: {types: [object], required: true}
      body/versionId: {types: [string], format: uuid, required: true, refers: version, field: versionId}
      body/name: {types: [string], format: filled, required: true, field: name}
      body/description: {values: [''], same: =this.description, field: description}
      body/expectedChecksum: {required: true, same: =this.checksum}
    effects:
      - action: update
        type: workflow
        name: this
        target: =this
        set:
          activeVersionId: =body.versionId
          activeVersion: =new.activeVersionId
          active: true
          staticData: '=merge(old.staticData, object(each(where(new.nodes, lookup(it.type, {"n8n-nodes-base.code": false, "n8n-nodes-base.filter": false, "n8n-nodes-base.httpRequest": false, "n8n-nodes-base.if": false, "n8n-nodes-base.limit": false, "n8n-nodes-base.manualTrigger": false, "n8n-nodes-base.merge": false, "n8n-nodes-base.noOp": false, "n8n-nodes-base.set": false, "n8n-nodes-base.switch": false, "n8n-nodes-base.wait": false, "n8n-nodes-base.webhook": false, "n8n-nodes-base.scheduleTrigger": true}) and lookup(raised(it), {"": true})), [text("node:", it.name), lookup(outline([it.parameters]), {"[{rule{interval[{field}]}}]": {"recurrenceRules": [null], "recurrenceRuleSignatures": [null]}, "[{rule{interval[{}]}}]": {"recurrenceRules": [null], "recurrenceRuleSignatures": [null]}, "[{rule{interval[{triggerAtHour}]}}]": {"recurrenceRules": [null], "recurrenceRuleSignatures": [null]}, "[{rule{interval[{field,triggerAtHour}]}}]": {"recurrenceRules": [null], "recurrenceRuleSignatures": [null]}})])))'
          triggerCount: '=count(where(new.nodes, lookup(it.type, {"n8n-nodes-base.code": false, "n8n-nodes-base.filter": false, "n8n-nodes-base.httpRequest": false, "n8n-nodes-base.if": false, "n8n-nodes-base.limit": false, "n8n-nodes-base.manualTrigger": false, "n8n-nodes-base.merge": false, "n8n-nodes-base.noOp": false, "n8n-nodes-base.set": false, "n8n-nodes-base.switch": false, "n8n-nodes-base.wait": false, "n8n-nodes-base.scheduleTrigger": true, "n8n-nodes-base.webhook": true}) and lookup(raised(it), {"": true})))'
      - action: create
        type: workflow_publish_history
        when: =before.active
        set:
          id: =next("workflow_publish_history.id")
          versionId: =before.activeVersionId
          userId: '8c5ac369-d95b-481b-9ced-e500575fb2e5'
          event: deactivated
          createdAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
      - action: create
        type: workflow_publish_history
        set:
          id: =next("workflow_publish_history.id")
          versionId: =body.versionId
          userId: '8c5ac369-d95b-481b-9ced-e500575fb2e5'
          event: activated
          createdAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
      - action: update
        type: version
        target: =row("version", this.versionId)
        set: {name: =body.name, updatedAt: '=now("YYYY-MM-DDThh:mm:ss.fffZ")'}
      - {action: doubt, type: workflow, target: =this, set: {usedCredentials: =old.usedCredentials}}
    answer:
      status: 200
      headers: {content-type: application/json; charset=utf-8}
      body: {data: '=show("workflow-13", this)'}
    evidence:
      - 'api-published.har.gz entry 278: POST /rest/workflows/JfN5mj9Vk5NCuuf7/activate'
      - 'api-versions.har.gz entry 82: POST /rest/workflows/zEYOZLP3v1xLZBRk/activate'
      - 'ui-copies.har.gz entry 101: POST /rest/workflows/UmfbhIn77mTbOsz7/activate'
    example:
      path: /rest/workflows/JfN5mj9Vk5NCuuf7/activate
      body:
        versionId: '5e5a5dfb-a175-4553-879a-7ca338a8c570'
        name: Moss amber
        description: ''
        expectedChecksum: '45a00181296becc5366131cac523f9dfb0b43138f38378cd06a96c1dfda11d26'

  POST /rest/workflows/{workflow}/archive:
    verdict: served
    action: act
    entity: workflow
    credentials: ['cookie:n8n-auth']
    unauthorized:
      status: 401
      headers: {content-type: application/json; charset=utf-8}
      body: {status: error, message: Unauthorized}
    find: {workflow: '=row("workflow", path.workflow)', this: =workflow}
    checks:
      - when: =not workflow
        reason: unknown-reference
        detail: The workflow that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers: {content-type: application/json; charset=utf-8}
          body: {code: 404, message: Could not load the workflow - you can only access workflows owned by you}
    accepts: {path/workflow: {format: token}, body: {types: [object]}, body/expectedChecksum: {same: =this.checksum}}
    effects:
      - action: update
        type: workflow
        name: this
        target: =this
        set:
          activeVersionId: null
          activeVersion: null
          isArchived: true
          active: false
          updatedAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
          versionId: =uuid()
      - action: create
        type: version
        when: =this.versionId != before.versionId
        set:
          versionId: =this.versionId
          workflowId: =workflow.id
          name: null
          connections: =this.connections
          nodeGroups: []
          autosaved: false
          authors: Demo Owner
          updatedAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
          createdAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
          nodes: =this.nodes
      - action: create
        type: workflow_publish_history
        when: =before.active
        set:
          id: =next("workflow_publish_history.id")
          versionId: =before.activeVersionId
          userId: '8c5ac369-d95b-481b-9ced-e500575fb2e5'
          event: deactivated
          createdAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
      - {action: doubt, type: workflow, target: =this, set: {usedCredentials: =old.usedCredentials}}
    answer:
      status: 200
      headers: {content-type: application/json; charset=utf-8}
      body: {data: '=show("workflow-14", this)'}
    evidence:
      - 'recording.har entry 43: POST /rest/workflows/M4jGdNhovu2gE94j/archive'
      - 'api-published.har.gz entry 82: POST /rest/workflows/12SCDiirriuefoG4/archive'
      - 'ui-copies.har.gz entry 60: POST /rest/workflows/W6SeSLsl5jmmvACM/archive'
    example: {path: /rest/workflows/M4jGdNhovu2gE94j/archive}

  GET /rest/workflows/{workflow}/collaboration/write-lock:
    verdict: served
    action: read
    entity: workflow
    credentials: ['cookie:n8n-auth']
    unauthorized:
      status: 401
      headers: {content-type: application/json; charset=utf-8}
      body: {status: error, message: Unauthorized}
    find: {workflow: '=row("workflow", path.workflow)'}
    checks:
      - when: =not workflow
        reason: unknown-reference
        detail: The workflow that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers: {content-type: application/json; charset=utf-8}
          body: {code: 404, message: Could not load the workflow - you can only access workflows owned by you}
    accepts: {path/workflow: {format: token}}
    answer: {status: 200, headers: {content-type: application/json; charset=utf-8}, body: {data: null}}
    evidence:
      - 'ui-archive.har.gz entry 55: GET /rest/workflows/hE3cKm48eElsTNCd/collaboration/write-lock'
      - 'ui-canvas.har.gz entry 111: GET /rest/workflows/jUmpE4HrnZLEzy4t/collaboration/write-lock'
      - 'ui-lists.har.gz entry 151: GET /rest/workflows/W6SeSLsl5jmmvACM/collaboration/write-lock'
    example: {path: /rest/workflows/hE3cKm48eElsTNCd/collaboration/write-lock}

  POST /rest/workflows/{workflow}/deactivate:
    verdict: served
    action: act
    entity: workflow
    credentials: ['cookie:n8n-auth']
    unauthorized:
      status: 401
      headers: {content-type: application/json; charset=utf-8}
      body: {status: error, message: Unauthorized}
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
      body/expectedChecksum: {required: true, same: =this.checksum}
    effects:
      - action: update
        type: workflow
        name: this
        target: =this
        set: {activeVersionId: null, activeVersion: null, active: false}
      - action: create
        type: workflow_publish_history
        when: =before.active
        set:
          id: =next("workflow_publish_history.id")
          versionId: =before.activeVersionId
          userId: '8c5ac369-d95b-481b-9ced-e500575fb2e5'
          event: deactivated
          createdAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
      - {action: doubt, type: workflow, target: =this, set: {usedCredentials: =old.usedCredentials}}
    answer:
      status: 200
      headers: {content-type: application/json; charset=utf-8}
      body: {data: '=show("workflow-15", this)'}
    evidence:
      - 'api-rereading.har.gz entry 53: POST /rest/workflows/ddoNLsQjbBaUp1Du/deactivate'
      - 'api-versions.har.gz entry 78: POST /rest/workflows/zEYOZLP3v1xLZBRk/deactivate'
      - 'ui-copies.har.gz entry 106: POST /rest/workflows/UmfbhIn77mTbOsz7/deactivate'
    example:
      path: /rest/workflows/ddoNLsQjbBaUp1Du/deactivate
      body: {expectedChecksum: '2d9f253bb47ffff0c9da2d825a49e459da609f6aeedc5253511ea387e66ebe7c'}

  GET /rest/workflows/{workflow}/executions/last-successful:
    verdict: served
    action: read
    entity: workflow
    credentials: ['cookie:n8n-auth']
    unauthorized:
      status: 401
      headers: {content-type: application/json; charset=utf-8}
      body: {status: error, message: Unauthorized}
    find: {workflow: '=row("workflow", path.workflow)'}
    checks:
      - when: =not workflow
        reason: unknown-reference
        detail: The workflow that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers: {content-type: application/json; charset=utf-8}
          body: {code: 404, message: Could not load the workflow - you can only access workflows owned by you}
    accepts: {path/workflow: {format: token}}
    answer: {status: 200, headers: {content-type: application/json; charset=utf-8}, body: {data: null}}
    evidence:
      - 'ui-archive.har.gz entry 56: GET /rest/workflows/hE3cKm48eElsTNCd/executions/last-successful'
      - 'ui-copies.har.gz entry 7: GET /rest/workflows/1jh1JqnLaj9iY4n6/executions/last-successful'
      - 'ui-lists.har.gz entry 152: GET /rest/workflows/W6SeSLsl5jmmvACM/executions/last-successful'
    example: {path: /rest/workflows/hE3cKm48eElsTNCd/executions/last-successful}

  GET /rest/workflows/{workflow}/exists:
    verdict: served
    action: read
    entity: workflow
    credentials: ['cookie:n8n-auth']
    unauthorized:
      status: 401
      headers: {content-type: application/json; charset=utf-8}
      body: {status: error, message: Unauthorized}
    find: {workflow: '=row("workflow", path.workflow)'}
    checks:
      - when: =not workflow
        answer: {status: 200, headers: {content-type: application/json; charset=utf-8}, body: {data: {exists: false}}}
    accepts: {path/workflow: {format: token}}
    evidence:
      - 'ui-archive.har.gz entry 176: GET /rest/workflows/s5OuPOdqhAsTOSWj/exists'
      - 'ui-canvas.har.gz entry 128: GET /rest/workflows/XfoQxqSI6lUOZOnd/exists'
      - 'ui-lists.har.gz entry 111: GET /rest/workflows/uLjWUistb8CwTsCu/exists'
    example: {path: /rest/workflows/s5OuPOdqhAsTOSWj/exists}

  POST /rest/workflows/{workflow}/unarchive:
    verdict: served
    action: act
    entity: workflow
    credentials: ['cookie:n8n-auth']
    unauthorized:
      status: 401
      headers: {content-type: application/json; charset=utf-8}
      body: {status: error, message: Unauthorized}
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
        set: {isArchived: false, updatedAt: '=now("YYYY-MM-DDThh:mm:ss.fffZ")', versionId: =uuid()}
      - action: create
        type: version
        when: =this.versionId != before.versionId
        set:
          versionId: =this.versionId
          workflowId: =workflow.id
          name: null
          connections: =this.connections
          nodeGroups: []
          autosaved: false
          authors: Demo Owner
          updatedAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
          createdAt: =now("YYYY-MM-DDThh:mm:ss.fffZ")
          nodes: =this.nodes
      - {action: doubt, type: workflow, target: =this, set: {usedCredentials: =old.usedCredentials}}
    answer:
      status: 200
      headers: {content-type: application/json; charset=utf-8}
      body: {data: '=show("workflow-16", this)'}
    evidence:
      - 'api-archive.har.gz entry 18: POST /rest/workflows/W6SeSLsl5jmmvACM/unarchive'
      - 'api-published.har.gz entry 86: POST /rest/workflows/12SCDiirriuefoG4/unarchive'
      - 'ui-copies.har.gz entry 66: POST /rest/workflows/W6SeSLsl5jmmvACM/unarchive'
    example: {path: /rest/workflows/W6SeSLsl5jmmvACM/unarchive}
conventions: true

guessed_routes:
  PATCH /api/v1/credentials/{credential}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PATCH /api/v1/credentials/{credential}.
      record: Record PATCH /api/v1/credentials/{credential}.
    action: update
    entity: credential
    find: {this: '=row("credential", path.credential)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The credential that the call names does not exist.
        guess:
          status: 404
          headers: {content-type: application/json; charset=utf-8}
          body: {message: Credential not found}
    effects:
      - action: update
        type: credential
        name: this
        target: =this
        set: {updatedAt: '=now("YYYY-MM-DDThh:mm:ss.fffZ")'}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("credential", this)'}

  PUT /api/v1/credentials/{credential}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PUT /api/v1/credentials/{credential}.
      record: Record PUT /api/v1/credentials/{credential}.
    action: update
    entity: credential
    find: {this: '=row("credential", path.credential)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The credential that the call names does not exist.
        guess:
          status: 404
          headers: {content-type: application/json; charset=utf-8}
          body: {message: Credential not found}
    effects:
      - action: update
        type: credential
        name: this
        target: =this
        set: {updatedAt: '=now("YYYY-MM-DDThh:mm:ss.fffZ")'}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("credential", this)'}

  DELETE /api/v1/credentials/{credential}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has DELETE /api/v1/credentials/{credential}.
      record: Record DELETE /api/v1/credentials/{credential}.
    action: delete
    entity: credential
    find: {this: '=row("credential", path.credential)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The credential that the call names does not exist.
        guess:
          status: 404
          headers: {content-type: application/json; charset=utf-8}
          body: {message: Credential not found}
    effects: [{action: delete, type: credential, target: =this}]
    answer: {status: 204}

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

  GET /rest/module-settings/{module_setting}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has GET /rest/module-settings/{module_setting}.
      record: Record GET /rest/module-settings/{module_setting}.
    action: read
    entity: module-setting
    find: {this: '=row("module-setting", path.module_setting)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The module-setting that the call names does not exist.
        guess:
          status: 404
          headers: {content-type: application/json; charset=utf-8}
          body: {code: 404, message: Could not load the module-setting - you can only access workflows owned by you}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("module-setting", this)'}

  PATCH /rest/module-settings/{module_setting}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PATCH /rest/module-settings/{module_setting}.
      record: Record PATCH /rest/module-settings/{module_setting}.
    action: update
    entity: module-setting
    find: {this: '=row("module-setting", path.module_setting)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The module-setting that the call names does not exist.
        guess:
          status: 404
          headers: {content-type: application/json; charset=utf-8}
          body: {code: 404, message: Could not load the module-setting - you can only access workflows owned by you}
    effects: [{action: update, type: module-setting, name: this, target: =this}]
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("module-setting", this)'}

  PUT /rest/module-settings/{module_setting}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PUT /rest/module-settings/{module_setting}.
      record: Record PUT /rest/module-settings/{module_setting}.
    action: update
    entity: module-setting
    find: {this: '=row("module-setting", path.module_setting)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The module-setting that the call names does not exist.
        guess:
          status: 404
          headers: {content-type: application/json; charset=utf-8}
          body: {code: 404, message: Could not load the module-setting - you can only access workflows owned by you}
    effects: [{action: update, type: module-setting, name: this, target: =this}]
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("module-setting", this)'}

  DELETE /rest/module-settings/{module_setting}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has DELETE /rest/module-settings/{module_setting}.
      record: Record DELETE /rest/module-settings/{module_setting}.
    action: delete
    entity: module-setting
    find: {this: '=row("module-setting", path.module_setting)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The module-setting that the call names does not exist.
        guess:
          status: 404
          headers: {content-type: application/json; charset=utf-8}
          body: {code: 404, message: Could not load the module-setting - you can only access workflows owned by you}
    effects: [{action: delete, type: module-setting, target: =this}]
    answer: {status: 204}

  PATCH /rest/projects/{project}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PATCH /rest/projects/{project}.
      record: Record PATCH /rest/projects/{project}.
    action: update
    entity: project
    find: {this: '=row("project", path.project)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The project that the call names does not exist.
        guess:
          status: 404
          headers: {content-type: application/json; charset=utf-8}
          body: {code: 404, message: Could not load the project - you can only access workflows owned by you}
    effects:
      - {action: update, type: project, name: this, target: =this, set: {updatedAt: '=now("YYYY-MM-DDThh:mm:ss.fffZ")'}}
    answer: {status: 200, headers: {content-type: application/json}, body: {data: '=show("project", this)'}}

  PUT /rest/projects/{project}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PUT /rest/projects/{project}.
      record: Record PUT /rest/projects/{project}.
    action: update
    entity: project
    find: {this: '=row("project", path.project)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The project that the call names does not exist.
        guess:
          status: 404
          headers: {content-type: application/json; charset=utf-8}
          body: {code: 404, message: Could not load the project - you can only access workflows owned by you}
    effects:
      - {action: update, type: project, name: this, target: =this, set: {updatedAt: '=now("YYYY-MM-DDThh:mm:ss.fffZ")'}}
    answer: {status: 200, headers: {content-type: application/json}, body: {data: '=show("project", this)'}}

  DELETE /rest/projects/{project}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has DELETE /rest/projects/{project}.
      record: Record DELETE /rest/projects/{project}.
    action: delete
    entity: project
    find: {this: '=row("project", path.project)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The project that the call names does not exist.
        guess:
          status: 404
          headers: {content-type: application/json; charset=utf-8}
          body: {code: 404, message: Could not load the project - you can only access workflows owned by you}
    effects: [{action: delete, type: project, target: =this}]
    answer: {status: 204}

  GET /rest/roles/{role}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has GET /rest/roles/{role}.
      record: Record GET /rest/roles/{role}.
    action: read
    entity: role
    find: {this: '=row("role", path.role)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The role that the call names does not exist.
        guess:
          status: 404
          headers: {content-type: application/json; charset=utf-8}
          body: {code: 404, message: Could not load the role - you can only access workflows owned by you}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("role", this)'}

  PATCH /rest/roles/{role}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PATCH /rest/roles/{role}.
      record: Record PATCH /rest/roles/{role}.
    action: update
    entity: role
    find: {this: '=row("role", path.role)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The role that the call names does not exist.
        guess:
          status: 404
          headers: {content-type: application/json; charset=utf-8}
          body: {code: 404, message: Could not load the role - you can only access workflows owned by you}
    effects:
      - {action: update, type: role, name: this, target: =this, set: {updatedAt: '=now("YYYY-MM-DDThh:mm:ss.fffZ")'}}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("role", this)'}

  PUT /rest/roles/{role}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PUT /rest/roles/{role}.
      record: Record PUT /rest/roles/{role}.
    action: update
    entity: role
    find: {this: '=row("role", path.role)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The role that the call names does not exist.
        guess:
          status: 404
          headers: {content-type: application/json; charset=utf-8}
          body: {code: 404, message: Could not load the role - you can only access workflows owned by you}
    effects:
      - {action: update, type: role, name: this, target: =this, set: {updatedAt: '=now("YYYY-MM-DDThh:mm:ss.fffZ")'}}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("role", this)'}

  DELETE /rest/roles/{role}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has DELETE /rest/roles/{role}.
      record: Record DELETE /rest/roles/{role}.
    action: delete
    entity: role
    find: {this: '=row("role", path.role)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The role that the call names does not exist.
        guess:
          status: 404
          headers: {content-type: application/json; charset=utf-8}
          body: {code: 404, message: Could not load the role - you can only access workflows owned by you}
    effects: [{action: delete, type: role, target: =this}]
    answer: {status: 204}

  GET /rest/users/{user}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has GET /rest/users/{user}.
      record: Record GET /rest/users/{user}.
    action: read
    entity: user
    find: {this: '=row("user", path.user)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The user that the call names does not exist.
        guess:
          status: 404
          headers: {content-type: application/json; charset=utf-8}
          body: {code: 404, message: Could not load the user - you can only access workflows owned by you}
    answer: {status: 200, headers: {content-type: application/json}, body: {data: '=show("user-2", this)'}}

  PATCH /rest/users/{user}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PATCH /rest/users/{user}.
      record: Record PATCH /rest/users/{user}.
    action: update
    entity: user
    find: {this: '=row("user", path.user)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The user that the call names does not exist.
        guess:
          status: 404
          headers: {content-type: application/json; charset=utf-8}
          body: {code: 404, message: Could not load the user - you can only access workflows owned by you}
    effects: [{action: update, type: user, name: this, target: =this}]
    answer: {status: 200, headers: {content-type: application/json}, body: {data: '=show("user-2", this)'}}

  PUT /rest/users/{user}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PUT /rest/users/{user}.
      record: Record PUT /rest/users/{user}.
    action: update
    entity: user
    find: {this: '=row("user", path.user)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The user that the call names does not exist.
        guess:
          status: 404
          headers: {content-type: application/json; charset=utf-8}
          body: {code: 404, message: Could not load the user - you can only access workflows owned by you}
    effects: [{action: update, type: user, name: this, target: =this}]
    answer: {status: 200, headers: {content-type: application/json}, body: {data: '=show("user-2", this)'}}

  DELETE /rest/users/{user}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has DELETE /rest/users/{user}.
      record: Record DELETE /rest/users/{user}.
    action: delete
    entity: user
    find: {this: '=row("user", path.user)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The user that the call names does not exist.
        guess:
          status: 404
          headers: {content-type: application/json; charset=utf-8}
          body: {code: 404, message: Could not load the user - you can only access workflows owned by you}
    effects: [{action: delete, type: user, target: =this}]
    answer: {status: 204}

forecast:
  strict: 91

  best_effort: 100

sockets:
  /rest/push:
    opening:
      - data: '{"type":"collaboratorsChanged","data":{"workflowId":"hE3cKm48eElsTNCd","collaborators":[{"user":{"id":"8c5ac369-d95b-481b-9ced-e500575fb2e5","email":"demo@example.com","firstName":"Demo","lastName":"Owner"},"lastSeen":"2026-12-29T21:07:34.630Z"}]}}'
        after: 1
