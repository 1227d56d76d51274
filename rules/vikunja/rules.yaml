# Written by playact learn, which replaces this file. Put your own rules in overrides.yaml.
format: 2
origin: http://127.0.0.1:3456

types:
  bucket:
    key: id
    fields: [id, title, project_view_id, limit, count, position, created_by]
    references: {project_view_id: {to: view, on_delete: cascade}, created_by: {to: user}}
    derived: {created: '=row("view", it.project_view_id).created', updated: '=row("view", it.project_view_id).updated'}
    defaults: {title: To-Do, project_view_id: 12, limit: 0, count: 0, position: 100, created_by: 1}

  comment:
    key: id
    fields: [id, comment, author, reactions, created, updated, task]
    references: {author: {to: user}, task: {to: task, on_delete: cascade}}
    defaults: {author: 1, reactions: null, created: '2026-12-25T08:36:07Z', updated: '2026-12-25T08:36:07Z'}
    counters: {id: ''}
    touched: [updated]

  label:
    key: id
    fields: [id, title, description, hex_color, created_by, created, updated]
    references: {created_by: {to: user}}
    defaults:
      description: ''
      hex_color: ''
      created_by: 1
      created: '2026-12-25T08:36:06Z'
      updated: '2026-12-25T08:36:06Z'
    counters: {id: ''}
    touched: [updated]

  project:
    key: id
    fields:
      - id
      - title
      - description
      - identifier
      - hex_color
      - parent_project_id
      - owner
      - is_archived
      - background_information
      - background_blur_hash
      - is_favorite
      - position
      - max_permission
      - max_permission@2
      - created
      - updated
      - $schema
      - users
    references:
      parent_project_id: {to: project, on_delete: cascade, empty: 0}
      owner: {to: user}
      users: {to: user, many: true, on_delete: clear}
    derived: {views: '=each(related("view", "project_id", it.id), it.id)'}
    defaults:
      description: ''
      identifier: ''
      hex_color: ''
      parent_project_id: 0
      owner: 1
      is_archived: false
      background_information: null
      background_blur_hash: ''
      is_favorite: false
      max_permission: 0
      max_permission@2: 2
      created: '2026-12-25T08:36:06Z'
      updated: '2026-12-25T08:36:06Z'
      $schema: http://127.0.0.1:3456/api/v2/schemas/ProjectReadBody.json
      users: []
    counters: {id: '', position: ''}
    touched: [updated]

  session:
    key: id
    fields: [id, device_info, ip_address, last_active, created]
    defaults:
      device_info: Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) HeadlessChrome/156.0.8078.159 Safari/537.36
      ip_address: '127.0.0.1'
      last_active: '2026-12-29T20:06:40Z'
      created: '2026-12-29T20:06:39Z'

  subscription:
    key: id
    fields: [id, entity, entity_id, created]
    defaults: {entity: task, entity_id: 16, created: '2026-12-29T21:02:27Z'}
    counters: {id: ''}

  task:
    key: id
    fields:
      - id
      - title
      - description
      - done
      - done_at
      - due_date
      - reminders
      - project_id
      - repeat_after
      - repeat_mode
      - priority
      - start_date
      - end_date
      - assignees
      - labels
      - hex_color
      - percent_done
      - index
      - related_tasks
      - attachments
      - cover_image_attachment_id
      - is_favorite
      - created
      - updated
      - bucket_id
      - position
      - reactions
      - created_by
      - buckets
      - $schema
      - max_permission
      - subscription
    references:
      project_id: {to: project, on_delete: cascade}
      assignees: {to: user, many: true, on_delete: clear}
      labels: {to: label, many: true, on_delete: clear}
      created_by: {to: user}
      buckets: {to: bucket, many: true, on_delete: clear}
      subscription: {to: subscription, empty: =absent}
    derived:
      identifier: =when(empty(row("project", it.project_id).identifier), text("#", it.index), text(filled(row("project", it.project_id).identifier, unknown("identifier", "")), "-", it.index))
      comments: =each(related("comment", "task", it.id), it.id)
      comment_count: =count(related("comment", "task", it.id))
    defaults:
      description: ''
      done: false
      done_at: '0001-01-01T00:00:00Z'
      due_date: '0001-01-01T00:00:00Z'
      reminders: null
      repeat_after: 0
      repeat_mode: 0
      priority: 0
      start_date: '0001-01-01T00:00:00Z'
      end_date: '0001-01-01T00:00:00Z'
      assignees: []
      labels: []
      hex_color: ''
      percent_done: 0
      related_tasks: {}
      attachments: null
      cover_image_attachment_id: 0
      is_favorite: false
      created: '2026-12-25T08:36:07Z'
      updated: '2026-12-25T08:36:07Z'
      bucket_id: 0
      position: 16384
      reactions: null
      created_by: 1
      buckets: []
      $schema: http://127.0.0.1:3456/api/v2/schemas/TaskReadOneBody.json
      max_permission: 2
      subscription: =absent
    counters: {id: '', index: project_id}
    touched: [done_at, updated]

  user:
    key: id
    fields:
      - id
      - name
      - username
      - created
      - updated
      - settings.name
      - settings.email_reminders_enabled
      - settings.discoverable_by_name
      - settings.discoverable_by_email
      - settings.overdue_tasks_reminders_enabled
      - settings.overdue_tasks_reminders_time
      - settings.default_project_id
      - settings.week_start
      - settings.language
      - settings.timezone
      - settings.frontend_settings
      - settings.extra_settings_links
      - deletion_scheduled_at
      - is_local_user
      - auth_provider
      - is_admin
      - email
    references: {settings.default_project_id: {to: project}}
    defaults:
      name: ''
      username: demo
      created: '2026-12-25T08:36:06Z'
      updated: '2026-12-25T08:36:06Z'
      settings.name: ''
      settings.email_reminders_enabled: false
      settings.discoverable_by_name: false
      settings.discoverable_by_email: false
      settings.overdue_tasks_reminders_enabled: true
      settings.overdue_tasks_reminders_time: '9:00'
      settings.default_project_id: 1
      settings.week_start: 0
      settings.language: ''
      settings.timezone: GMT
      settings.frontend_settings: null
      settings.extra_settings_links: null
      deletion_scheduled_at: '0001-01-01T00:00:00Z'
      is_local_user: true
      auth_provider: local
      is_admin: false
      email: demo@example.com
    touched: [updated]

  view:
    key: id
    fields:
      - id
      - title
      - project_id
      - filter
      - position
      - bucket_configuration_mode
      - bucket_configuration
      - default_bucket_id
      - done_bucket_id
      - updated
      - created
    references: {project_id: {to: project, on_delete: cascade}}
    derived: {view_kind: =lower(it.title)}
    defaults:
      title: List
      project_id: 1
      filter: {s: '', sort_by: null, order_by: null, filter: done = false, filter_include_nulls: false}
      bucket_configuration_mode: none
      bucket_configuration: null
      default_bucket_id: 0
      done_bucket_id: 0
      updated: '2026-12-25T08:36:06Z'
      created: '2026-12-25T08:36:06Z'
    counters: {id: '', position: project_id, default_bucket_id: '', done_bucket_id: ''}

views:
  bucket:
    id: =it.id
    title: =it.title
    project_view_id: =it.project_view_id
    limit: =it.limit
    count: =it.count
    position: =it.position
    created: =it.created
    updated: =it.updated
    created_by: null

  bucket-2:
    id: =it.id
    title: =it.title
    project_view_id: =it.project_view_id
    limit: =it.limit
    count: =it.count
    position: =it.position
    created: =it.created
    updated: =it.updated
    created_by: =show("user-2", row("user", it.created_by))

  comment:
    id: =it.id
    comment: =it.comment
    author: =show("user", row("user", it.author))
    reactions: =it.reactions
    created: =it.created
    updated: =it.updated

  comment-2:
    id: =it.id
    comment: =it.comment
    author: =show("user-2", row("user", it.author))
    reactions: =it.reactions
    created: =it.created
    updated: =it.updated

  comment-3:
    id: =it.id
    comment: =it.comment
    author: null
    reactions: =it.reactions
    created: '0001-01-01T00:00:00Z'
    updated: =now("YYYY-MM-DDThh:mm:ss.fffffffffZ")

  comment-4:
    id: =it.id
    comment: =it.comment
    author: =show("user-2", row("user", it.author))
    reactions: =filled(it.reactions, {})
    created: =it.created
    updated: =it.updated

  comment-5:
    id: =it.id
    comment: =it.comment
    author: =show("user-2", row("user", it.author))
    reactions: =default(body.reactions, it.reactions)
    created: =now("YYYY-MM-DDThh:mm:ss.fffffffffZ")
    updated: =now("YYYY-MM-DDThh:mm:ss.fffffffffZ")

  label:
    id: =it.id
    title: =it.title
    description: =it.description
    hex_color: =it.hex_color
    created_by: =show("user-2", row("user", it.created_by))
    created: =it.created
    updated: =it.updated

  label-2:
    id: =it.id
    title: =it.title
    description: =it.description
    hex_color: =it.hex_color
    created_by: =show("user-4", row("user", it.created_by))
    created: =now("YYYY-MM-DDThh:mm:ss.fffffffffZ")
    updated: =now("YYYY-MM-DDThh:mm:ss.fffffffffZ")

  project:
    id: =it.id
    title: =it.title
    description: =it.description
    identifier: =it.identifier
    hex_color: =it.hex_color
    parent_project_id: =it.parent_project_id
    owner: =show("user-2", row("user", it.owner))
    is_archived: =it.is_archived
    background_information: =it.background_information
    background_blur_hash: =it.background_blur_hash
    is_favorite: =it.is_favorite
    position: =it.position
    views: =show("view", sort(row("view", it.views), "_created asc"))
    max_permission: =it.max_permission
    created: =it.created
    updated: =it.updated

  project-2:
    $schema: =it["$schema"]
    id: =it.id
    title: =it.title
    description: =it.description
    identifier: =it.identifier
    hex_color: =it.hex_color
    parent_project_id: =it.parent_project_id
    owner: =show("user-2", row("user", it.owner))
    is_archived: =it.is_archived
    background_information: =it.background_information
    background_blur_hash: =it.background_blur_hash
    is_favorite: =it.is_favorite
    position: =it.position
    views: =show("view", sort(row("view", it.views), "_created asc"))
    max_permission: =it["max_permission@2"]
    created: =it.created
    updated: =it.updated

  project-3:
    id: =it.id
    title: =it.title
    description: =it.description
    identifier: =it.identifier
    hex_color: =it.hex_color
    parent_project_id: =it.parent_project_id
    owner: =show("user-2", row("user", it.owner))
    is_archived: =it.is_archived
    background_information: =it.background_information
    background_blur_hash: =it.background_blur_hash
    is_favorite: =it.is_favorite
    position: =it.position
    views: =show("view", sort(row("view", it.views), "_created asc"))
    max_permission: =when(has(list(query.expand, ","), "permissions"), it["max_permission@2"], when(blank(it.max_permission), null, it.max_permission))
    created: =it.created
    updated: =it.updated

  project-4:
    id: =it.id
    title: =it.title
    description: =it.description
    identifier: =it.identifier
    hex_color: =it.hex_color
    parent_project_id: =it.parent_project_id
    owner: =show("user-2", row("user", it.owner))
    is_archived: =it.is_archived
    background_information: =it.background_information
    background_blur_hash: =it.background_blur_hash
    is_favorite: =it.is_favorite
    position: =it.position
    views: =show("view", sort(row("view", it.views), "_created asc"))
    max_permission: =when(blank(it.max_permission), null, it.max_permission)
    created: =it.created
    updated: =it.updated

  project-5:
    $schema: http://localhost/api/v2/schemas/Project.json
    id: =it.id
    title: =it.title
    description: =it.description
    identifier: =it.identifier
    hex_color: =it.hex_color
    parent_project_id: =it.parent_project_id
    owner: =show("user-2", row("user", it.owner))
    is_archived: =it.is_archived
    background_information: =it.background_information
    background_blur_hash: =it.background_blur_hash
    is_favorite: =it.is_favorite
    position: =it.position
    views: =show("view", sort(row("view", it.views), "_created asc"))
    max_permission: =when(blank(it.max_permission), null, it.max_permission)
    created: =it.created
    updated: =it.updated

  project-6:
    id: =it.id
    title: =it.title
    description: =it.description
    identifier: =it.identifier
    hex_color: =it.hex_color
    parent_project_id: =it.parent_project_id
    owner: =show("user-4", row("user", it.owner))
    is_archived: =it.is_archived
    background_information: =it.background_information
    background_blur_hash: =it.background_blur_hash
    is_favorite: =it.is_favorite
    position: =it.position
    views: =show("view-2", sort(row("view", it.views), "_created asc"))
    max_permission: =it.max_permission
    created: =now("YYYY-MM-DDThh:mm:ss.fffffffffZ")
    updated: =now("YYYY-MM-DDThh:mm:ss.fffffffffZ")

  session:
    id: =it.id
    device_info: =it.device_info
    ip_address: =it.ip_address
    last_active: =it.last_active
    created: =it.created

  subscription:
    id: =it.id
    entity: =it.entity
    entity_id: =it.entity_id
    created: =it.created

  task:
    id: =it.id
    title: =it.title
    description: =it.description
    done: =it.done
    done_at: =it.done_at
    due_date: =it.due_date
    reminders: =it.reminders
    project_id: =it.project_id
    repeat_after: =it.repeat_after
    repeat_mode: =it.repeat_mode
    priority: =it.priority
    start_date: =it.start_date
    end_date: =it.end_date
    assignees: =show("user-2", agree("order of assignees", sort(row("user", filled(it.assignees, null)), "_created asc"), sort(row("user", filled(it.assignees, null)), "name nocase asc"), row("user", filled(it.assignees, null))))
    labels: =show("label", agree("order of labels", sort(row("label", filled(it.labels, null)), "_created asc"), sort(row("label", filled(it.labels, null)), "created asc"), row("label", filled(it.labels, null))))
    hex_color: =it.hex_color
    percent_done: =it.percent_done
    identifier: =it.identifier
    index: =it.index
    related_tasks: =it.related_tasks
    attachments: =it.attachments
    cover_image_attachment_id: =it.cover_image_attachment_id
    is_favorite: =it.is_favorite
    subscription: =show("subscription", row("subscription", it.subscription))
    created: =it.created
    updated: =it.updated
    bucket_id: =it.bucket_id
    buckets: =show("bucket", agree("order of buckets", sort(row("bucket", when(has(list(query["expand[]"], ","), "buckets"), it.buckets)), "_created asc"), sort(row("bucket", when(has(list(query["expand[]"], ","), "buckets"), it.buckets)), "title nocase asc"), row("bucket", when(has(list(query["expand[]"], ","), "buckets"), it.buckets))))
    comments: =show("comment-2", agree("order of comments", sort(row("comment", when(has(list(query["expand[]"], ","), "comments"), filled(it.comments, absent))), "_created asc"), sort(row("comment", when(has(list(query["expand[]"], ","), "comments"), filled(it.comments, absent))), "created asc")))
    position: 0
    reactions: =it.reactions
    created_by: =show("user-2", row("user", it.created_by))

  task-2:
    $schema: =it["$schema"]
    id: =it.id
    title: =it.title
    description: =it.description
    done: =it.done
    done_at: =it.done_at
    due_date: =it.due_date
    reminders: =it.reminders
    project_id: =it.project_id
    repeat_after: =it.repeat_after
    repeat_mode: =it.repeat_mode
    priority: =it.priority
    start_date: =it.start_date
    end_date: =it.end_date
    assignees: =show("user-2", agree("order of assignees", sort(row("user", filled(it.assignees, null)), "_created asc"), sort(row("user", filled(it.assignees, null)), "name nocase asc"), row("user", filled(it.assignees, null))))
    labels: =show("label", agree("order of labels", sort(row("label", filled(it.labels, null)), "_created asc"), sort(row("label", filled(it.labels, null)), "created asc"), row("label", filled(it.labels, null))))
    hex_color: =it.hex_color
    percent_done: =it.percent_done
    identifier: =it.identifier
    index: =it.index
    related_tasks: =it.related_tasks
    attachments: =it.attachments
    cover_image_attachment_id: =it.cover_image_attachment_id
    is_favorite: =it.is_favorite
    created: =it.created
    updated: =it.updated
    bucket_id: =it.bucket_id
    position: 0
    reactions: =it.reactions
    created_by: =show("user-2", row("user", it.created_by))
    max_permission: =it.max_permission

  task-3:
    id: =it.id
    title: =it.title
    description: =it.description
    done: =it.done
    done_at: =it.done_at
    due_date: =it.due_date
    reminders: =it.reminders
    project_id: =it.project_id
    repeat_after: =it.repeat_after
    repeat_mode: =it.repeat_mode
    priority: =it.priority
    start_date: =it.start_date
    end_date: =it.end_date
    assignees: =show("user-2", agree("order of assignees", sort(row("user", filled(it.assignees, null)), "_created asc"), sort(row("user", filled(it.assignees, null)), "name nocase asc"), row("user", filled(it.assignees, null))))
    labels: =show("label", agree("order of labels", sort(row("label", filled(it.labels, null)), "_created asc"), sort(row("label", filled(it.labels, null)), "created asc"), row("label", filled(it.labels, null))))
    hex_color: =it.hex_color
    percent_done: =it.percent_done
    identifier: =it.identifier
    index: =it.index
    related_tasks: =it.related_tasks
    attachments: =it.attachments
    cover_image_attachment_id: =it.cover_image_attachment_id
    is_favorite: =it.is_favorite
    created: =it.created
    updated: =it.updated
    bucket_id: =it.bucket_id
    position: 0
    reactions: =it.reactions
    created_by: =show("user-2", row("user", it.created_by))

  task-4:
    id: =it.id
    title: =it.title
    description: =it.description
    done: =it.done
    done_at: =it.done_at
    due_date: =it.due_date
    reminders: =it.reminders
    project_id: =it.project_id
    repeat_after: =it.repeat_after
    repeat_mode: =it.repeat_mode
    priority: =it.priority
    start_date: =it.start_date
    end_date: =it.end_date
    assignees: =show("user-2", agree("order of assignees", sort(row("user", filled(it.assignees, null)), "_created asc"), sort(row("user", filled(it.assignees, null)), "name nocase asc"), row("user", filled(it.assignees, null))))
    labels: =show("label", agree("order of labels", sort(row("label", filled(it.labels, null)), "_created asc"), sort(row("label", filled(it.labels, null)), "created asc"), row("label", filled(it.labels, null))))
    hex_color: =it.hex_color
    percent_done: =it.percent_done
    identifier: =it.identifier
    index: =it.index
    related_tasks: =it.related_tasks
    attachments: =it.attachments
    cover_image_attachment_id: =it.cover_image_attachment_id
    is_favorite: =it.is_favorite
    created: =it.created
    updated: =it.updated
    bucket_id: =it.bucket_id
    comment_count: =when(has(list(query["expand[]"], ","), "comment_count"), it.comment_count)
    position: =it.position
    reactions: =it.reactions
    created_by: =show("user-2", row("user", it.created_by))

  task-5:
    id: =it.id
    title: =it.title
    description: =it.description
    done: =it.done
    done_at: =it.done_at
    due_date: =it.due_date
    reminders: =it.reminders
    project_id: =it.project_id
    repeat_after: =it.repeat_after
    repeat_mode: =it.repeat_mode
    priority: =it.priority
    start_date: =it.start_date
    end_date: =it.end_date
    assignees: =show("user-2", agree("order of assignees", sort(row("user", filled(it.assignees, null)), "_created asc"), sort(row("user", filled(it.assignees, null)), "name nocase asc"), row("user", filled(it.assignees, null))))
    labels: =show("label", agree("order of labels", sort(row("label", filled(it.labels, null)), "_created asc"), sort(row("label", filled(it.labels, null)), "created asc"), row("label", filled(it.labels, null))))
    hex_color: =it.hex_color
    percent_done: =it.percent_done
    identifier: =it.identifier
    index: =it.index
    related_tasks: =it.related_tasks
    attachments: =it.attachments
    cover_image_attachment_id: =it.cover_image_attachment_id
    is_favorite: =it.is_favorite
    created: =it.created
    updated: =it.updated
    bucket_id: =it.bucket_id
    comment_count: =when(has(list(query["expand[]"], ","), "comment_count"), it.comment_count)
    position: 0
    reactions: =it.reactions
    created_by: =show("user-2", row("user", it.created_by))

  task-6:
    id: =it.id
    title: =it.title
    description: =it.description
    done: =it.done
    done_at: =when(blank(body.done), it.done_at, filled(before.done_at, now("YYYY-MM-DDThh:mm:ss.fffffffffZ")))
    due_date: =filled(clock(body.due_date, "YYYY-MM-DDThh:mm:ss.f*Z"), it.due_date)
    reminders: '=when(blank(body.reminders), filled(body.reminders, null), each(body.reminders, {"reminder": clock(it.reminder, "YYYY-MM-DDThh:mm:ss.f*Z"), "relative_period": filled(it.relative_period, 0), "relative_to": filled(it.relative_to, "")}))'
    project_id: =it.project_id
    repeat_after: =it.repeat_after
    repeat_mode: =it.repeat_mode
    priority: =it.priority
    start_date: =it.start_date
    end_date: =it.end_date
    assignees: =show("user-2", agree("order of assignees", sort(row("user", it.assignees), "_created asc"), sort(row("user", it.assignees), "name nocase asc"), row("user", it.assignees)))
    labels: =show("label", row("label", filled(each(body.labels, it.id), filled(body.labels, null))))
    hex_color: =it.hex_color
    percent_done: =it.percent_done
    identifier: =default(body.identifier, "")
    index: =it.index
    related_tasks: =default(body.related_tasks, filled(it.related_tasks, null))
    attachments: =it.attachments
    cover_image_attachment_id: =it.cover_image_attachment_id
    is_favorite: =it.is_favorite
    created: =default(clock(body.created, "YYYY-MM-DDThh:mm:ssZ"), "0001-01-01T00:00:00Z")
    updated: =it.updated
    bucket_id: =it.bucket_id
    comment_count: =body.comment_count
    buckets: =show("bucket", row("bucket", filled(each(body.buckets, it.id), absent)))
    comments: =show("comment-4", row("comment", filled(each(body.comments, it.id), absent)))
    position: =default(body.position, 0)
    reactions: =default(body.reactions, it.reactions)
    created_by: =show("user-2", row("user", default(body.created_by.id, null)))

  task-7:
    id: =it.id
    title: =it.title
    description: =it.description
    done: =it.done
    done_at: =when(blank(body.done), it.done_at, when(it.done_at != before.done_at, now("YYYY-MM-DDThh:mm:ss.fffffffffZ"), "2026-12-29T20:07:35.390450668Z"))
    due_date: =it.due_date
    reminders: =it.reminders
    project_id: =it.project_id
    repeat_after: =it.repeat_after
    repeat_mode: =it.repeat_mode
    priority: =it.priority
    start_date: =it.start_date
    end_date: =it.end_date
    assignees: =show("user-2", agree("order of assignees", sort(row("user", it.assignees), "_created asc"), sort(row("user", it.assignees), "name nocase asc"), row("user", it.assignees)))
    labels: =show("label", agree("order of labels", sort(row("label", filled(it.labels, null)), "_created asc"), sort(row("label", filled(it.labels, null)), "created asc"), row("label", filled(it.labels, null))))
    hex_color: =it.hex_color
    percent_done: =it.percent_done
    identifier: =before.identifier
    index: =it.index
    related_tasks: =it.related_tasks
    attachments: =it.attachments
    cover_image_attachment_id: =it.cover_image_attachment_id
    is_favorite: =it.is_favorite
    created: =it.created
    updated: =it.updated
    bucket_id: =it.bucket_id
    position: 0
    reactions: =it.reactions
    created_by: =show("user-2", row("user", it.created_by))

  task-8:
    id: =it.id
    title: =it.title
    description: =it.description
    done: =it.done
    done_at: =it.done_at
    due_date: =it.due_date
    reminders: =it.reminders
    project_id: =it.project_id
    repeat_after: =it.repeat_after
    repeat_mode: =it.repeat_mode
    priority: =it.priority
    start_date: =it.start_date
    end_date: =it.end_date
    assignees: =show("user-2", agree("order of assignees", sort(row("user", it.assignees), "_created asc"), sort(row("user", it.assignees), "name nocase asc"), row("user", it.assignees)))
    labels: =show("label", agree("order of labels", sort(row("label", filled(it.labels, null)), "_created asc"), sort(row("label", filled(it.labels, null)), "created asc"), row("label", filled(it.labels, null))))
    hex_color: =it.hex_color
    percent_done: =it.percent_done
    identifier: =it.identifier
    index: =it.index
    related_tasks: =filled(it.related_tasks, null)
    attachments: =it.attachments
    cover_image_attachment_id: =it.cover_image_attachment_id
    is_favorite: =it.is_favorite
    created: =now("YYYY-MM-DDThh:mm:ss.fffffffffZ")
    updated: =now("YYYY-MM-DDThh:mm:ss.fffffffffZ")
    bucket_id: =it.bucket_id
    position: 0
    reactions: =it.reactions
    created_by: =show("user-2", row("user", it.created_by))

  user:
    id: =it.id
    name: =it.name
    username: =it.username
    email: =it.email
    created: =it.created
    updated: =it.updated

  user-2:
    id: =it.id
    name: =it.name
    username: =it.username
    created: =it.created
    updated: =it.updated

  user-3:
    id: =it.id
    name: =it.name
    username: =it.username
    created: =it.created
    updated: =it.updated
    settings:
      name: =it["settings.name"]
      email_reminders_enabled: =it["settings.email_reminders_enabled"]
      discoverable_by_name: =it["settings.discoverable_by_name"]
      discoverable_by_email: =it["settings.discoverable_by_email"]
      overdue_tasks_reminders_enabled: =it["settings.overdue_tasks_reminders_enabled"]
      overdue_tasks_reminders_time: =it["settings.overdue_tasks_reminders_time"]
      default_project_id: =it["settings.default_project_id"]
      week_start: =it["settings.week_start"]
      language: =it["settings.language"]
      timezone: =it["settings.timezone"]
      frontend_settings: =it["settings.frontend_settings"]
      extra_settings_links: =it["settings.extra_settings_links"]
    deletion_scheduled_at: =it.deletion_scheduled_at
    is_local_user: =it.is_local_user
    auth_provider: =it.auth_provider
    is_admin: =it.is_admin

  user-4:
    id: =it.id
    name: =it.name
    username: =it.username
    created: =text(pad(it.id, "####"), "-01-01T00:00:00Z")
    updated: =text(pad(it.id, "####"), "-01-01T00:00:00Z")

  view:
    id: =it.id
    title: =it.title
    project_id: =it.project_id
    view_kind: =it.view_kind
    filter: =it.filter
    position: =it.position
    bucket_configuration_mode: =it.bucket_configuration_mode
    bucket_configuration: =it.bucket_configuration
    default_bucket_id: =it.default_bucket_id
    done_bucket_id: =it.done_bucket_id
    updated: =it.updated
    created: =it.created

  view-2:
    id: =it.id
    title: =it.title
    project_id: =it.project_id
    view_kind: =it.view_kind
    filter: =it.filter
    position: =it.position
    bucket_configuration_mode: =it.bucket_configuration_mode
    bucket_configuration: =it.bucket_configuration
    default_bucket_id: =it.default_bucket_id
    done_bucket_id: =it.done_bucket_id
    updated: =now("YYYY-MM-DDThh:mm:ss.fffffffffZ")
    created: =now("YYYY-MM-DDThh:mm:ss.fffffffffZ")

routes:
  GET /api/v1/avatar/demo:
    verdict: served
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    stale_after: [POST /api/v1/user/settings/general]
    evidence:
      - 'ui.har entry 3: GET /api/v1/avatar/demo?size=40'
      - 'ui-editing.har.gz entry 13: GET /api/v1/avatar/demo?size=48'
      - 'ui-tree.har.gz entry 3: GET /api/v1/avatar/demo?size=40'
    example: {path: /api/v1/avatar/demo, query: {size: '40'}}

  GET /api/v1/info:
    verdict: served
    evidence:
      - 'recording.har entry 0: GET /api/v1/info'
      - 'ui-editing-2.har.gz entry 0: GET /api/v1/info'
      - 'ui-tree.har.gz entry 0: GET /api/v1/info'
    example: {path: /api/v1/info}

  GET /api/v1/labels:
    verdict: served
    action: list
    entity: label
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    accepts: {query/page: {format: positive}, query/s: {}}
    let:
      found: =agree("order", sort(where(rows("label"), empty(query.s) or agree("search", search(query.s, it.title), search(query.s, it.title, it.description, it.hex_color))), "_created asc"), sort(where(rows("label"), empty(query.s) or agree("search", search(query.s, it.title), search(query.s, it.title, it.description, it.hex_color))), "created asc"))
      total: =count(found)
      size: =page_size(found, 50)
      number: =default(number(query.page), 1)
      skip: =(number - 1) * size
      page: =agree("paging", slice(found, skip, size), found)
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        x-pagination-result-count: =count(page)
        x-pagination-total-pages: =agree("pages", ceil(total / size), when(total, ceil(total / size), 1))
        x-request-id: lursSyCJCCEBOPcKMlgatMEAyWGEDhMW
      body: =show("label", page)
    evidence:
      - 'recording.har entry 3: GET /api/v1/labels'
      - 'ui-editing.har.gz entry 4: GET /api/v1/labels?page=1'
      - 'ui-tree.har.gz entry 4: GET /api/v1/labels?page=1'
    example: {path: /api/v1/labels}

  PUT /api/v1/labels:
    verdict: served
    action: create
    entity: label
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    request_type: application/json
    checks:
      - when: =is_a(body, "object") and not sent(body.title)
        reason: missing-member
        detail: '`body/title` is missing, and every recorded call has it.'
        guess:
          status: 400
          headers: {content-type: application/json}
          body: {code: 4001, message: You must provide at least a task title.}
    accepts:
      body: {types: [object], required: true}
      body/title: {types: [string], format: filled, required: true, field: title}
      body/hex_color: {types: [string], field: hex_color}
      body/description: {types: [string], field: description}
      body/max_permission: {values: [null]}
      body/id: {values: [0], field: id}
      body/created_by: {types: [object], field: created_by}
      body/created_by/max_permission: {values: [null]}
      body/created_by/id: {values: [0], field: created_by}
      body/created_by/email: {values: ['']}
      body/created_by/username: {values: ['']}
      body/created_by/name: {values: ['']}
      body/created_by/exp: {values: [0]}
      body/created_by/type: {values: [0]}
      body/created_by/created: {values: [null], field: created}
      body/created_by/updated: {values: [null], field: updated}
      body/created_by/settings: {types: [object], required: true}
      body/created_by/settings/max_permission: {values: [null]}
      body/created_by/settings/name: {values: ['']}
      body/created_by/settings/email_reminders_enabled: {required: true, values: [true]}
      body/created_by/settings/discoverable_by_name: {values: [false]}
      body/created_by/settings/discoverable_by_email: {values: [false]}
      body/created_by/settings/overdue_tasks_reminders_enabled: {required: true, values: [true]}
      body/created_by/settings/week_start: {values: [0]}
      body/created_by/settings/timezone: {values: ['']}
      body/created_by/settings/language: {required: true, values: [en]}
      body/created_by/settings/frontend_settings: {types: [object], required: true}
      body/created_by/settings/frontend_settings/play_sound_when_done: {required: true, values: [true]}
      body/created_by/settings/frontend_settings/quick_add_magic_mode: {required: true, values: [vikunja]}
      body/created_by/settings/frontend_settings/color_schema: {required: true, values: [auto]}
      body/created_by/settings/frontend_settings/allow_icon_changes: {required: true, values: [true]}
      body/created_by/settings/frontend_settings/filter_id_used_on_overview: {values: [null]}
      body/created_by/settings/frontend_settings/default_view: {required: true, values: [first]}
      body/created_by/settings/frontend_settings/minimum_priority: {required: true, values: [2]}
      body/created_by/settings/frontend_settings/date_display: {required: true, values: [relative]}
      body/created_by/settings/frontend_settings/time_format: {required: true, values: ['24h']}
      body/created_by/settings/frontend_settings/default_task_relation_type: {required: true, values: [related]}
      body/created_by/settings/frontend_settings/background_brightness: {values: [null]}
      body/created_by/settings/frontend_settings/always_show_bucket_task_count: {values: [false]}
      body/created_by/settings/frontend_settings/show_last_viewed: {required: true, values: [true]}
      body/created_by/settings/frontend_settings/sidebar_width: {values: [null]}
      body/created_by/settings/frontend_settings/comment_sort_order: {required: true, values: [asc]}
      body/created_by/settings/frontend_settings/desktop_quick_entry_shortcut:
        required: true
        values: [CmdOrCtrl+Shift+A]
      body/created_by/settings/frontend_settings/quick_add_default_reminders: {values: [[]]}
      body/created_by/settings/extra_settings_links: {values: [{}]}
      body/created_by/bot_owner_id: {values: [0]}
      body/project_id: {values: [0]}
      body/text_color: {values: ['']}
      body/created: {values: ['1970-01-01T00:00:00.000Z'], field: created}
      body/updated: {values: ['1970-01-01T00:00:00.000Z'], field: updated}
    effects:
      - action: create
        type: label
        name: this
        set:
          id: =next("label.id")
          created_by: 1
          hex_color: =default(body.hex_color, "")
          title: =body.title
          created: =now("YYYY-MM-DDThh:mm:ssZ")
          updated: =now("YYYY-MM-DDThh:mm:ssZ")
          description: =default(body.description, "")
    answer:
      status: 201
      headers: {cache-control: no-store, content-type: application/json, x-request-id: TIDUCKTSnvCdQQSIRJfPfeVnlMfLXGMn}
      body: =show("label-2", this)
    evidence:
      - 'recording.har entry 53: PUT /api/v1/labels'
      - 'api-people.har.gz entry 43: PUT /api/v1/labels'
      - 'ui-labels.har.gz entry 23: PUT /api/v1/labels'
    example:
      path: /api/v1/labels
      body: {title: summit-velvet, hex_color: '670f03', description: Garden pantry marble pepper.}

  DELETE /api/v1/labels/{label}:
    verdict: served
    action: delete
    entity: label
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    find: {label: '=row("label", path.label)', this: =label}
    checks:
      - when: =not label
        answer:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: GJTjehCFxJLzJgtCQYlhNlZwQpgPEJOG
          body: {code: 8002, message: This label does not exist.}
    accepts: {path/label: {format: whole}}
    effects: [{action: delete, type: label, target: =this}]
    answer:
      status: 200
      headers: {cache-control: no-store, content-type: application/json, x-request-id: QMHjuAmqjDjNHsypJSNajPeYXOuvXqad}
      body: {message: Successfully deleted.}
    evidence:
      - 'recording.har entry 85: DELETE /api/v1/labels/1'
      - 'recording.har entry 185: DELETE /api/v1/labels/3'
      - 'ui-labels.har.gz entry 27: DELETE /api/v1/labels/5'
    example: {path: /api/v1/labels/1}

  GET /api/v1/labels/{label}:
    verdict: served
    action: read
    entity: label
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    find: {label: '=row("label", path.label)'}
    checks:
      - when: =not label
        answer:
          status: 403
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mSLIHxTbQdWNoJNPONVhchPAAQlYilBw
          body: {code: 0, message: You don't have the permission to see this}
    accepts: {path/label: {format: whole}}
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        x-max-permission: '2'
        x-request-id: KYMxlxVvsxEPPUoDttxpZKeaYpsQYnaf
      body: =show("label", label)
    evidence:
      - 'recording.har entry 4: GET /api/v1/labels/1'
      - 'recording.har entry 54: GET /api/v1/labels/5'
      - 'recording.har entry 160: GET /api/v1/labels/3'
    example: {path: /api/v1/labels/1}

  POST /api/v1/labels/{label}:
    verdict: served
    action: update
    entity: label
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    request_type: application/json
    find: {label: '=row("label", path.label)', this: =label}
    checks:
      - when: =not label
        reason: unknown-reference
        detail: The label that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: GJTjehCFxJLzJgtCQYlhNlZwQpgPEJOG
          body: {code: 8002, message: This label does not exist.}
    accepts:
      path/label: {format: whole}
      body: {types: [object], required: true}
      body/title: {types: [string], format: filled, required: true, field: title}
      body/hex_color: {types: [string], required: true, field: hex_color}
      body/max_permission: {values: [null]}
      body/id: {same: =label.id}
      body/description: {same: =this.description, field: description}
      body/created_by: {same: '=show("user-2", row("user", this.created_by))', field: created_by}
      body/project_id: {values: [0]}
      body/text_color: {values: ['#fff', '#000']}
      body/created: {same: =this.created, field: created}
      body/updated: {field: updated}
    effects:
      - action: update
        type: label
        name: this
        target: =this
        set: {hex_color: =body.hex_color, title: =body.title, updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}
    answer:
      status: 200
      headers: {cache-control: no-store, content-type: application/json, x-request-id: NrVKqTxDIzsDFYQiMiqWWGprbomdHwQS}
      body: =show("label", this)
    evidence:
      - 'recording.har entry 58: POST /api/v1/labels/3'
      - 'recording.har entry 159: POST /api/v1/labels/3'
      - 'ui-labels.har.gz entry 25: POST /api/v1/labels/5'
    example: {path: /api/v1/labels/3, body: {title: signal-saffron, hex_color: '4c15fc'}}

  POST /api/v1/login:
    verdict: served
    action: act
    request_type: application/json
    accepts:
      body: {types: [object], required: true}
      body/username: {types: [string], required: true}
      body/password: {types: [string], required: true}
      body/long_token: {types: [boolean]}
    effects:
      - action: create
        type: session
        set:
          id: =uuid()
          ip_address: '127.0.0.1'
          last_active: =now("YYYY-MM-DDThh:mm:ssZ")
          created: =now("YYYY-MM-DDThh:mm:ssZ")
          device_info: Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) HeadlessChrome/156.0.8078.159 Safari/537.36
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        set-cookie:
          - vikunja_refresh_token=phhyoio-rtqywghnzt; Path=/api/v1/user/token/refresh; Max-Age=259200; HttpOnly; SameSite=Lax
        x-ratelimit-limit: '100000'
        x-request-id: lXeqbWSRNQeRpPkFzTNhYJeOIVBNQNCV
      body:
        token: =jwt("eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJleHAiOjE3OTgxOTA5MTEsImlkIjoxLCJpc19hZG1pbiI6ZmFsc2UsImp0aSI6IjA4OGI4ZDUzLTZjN2UtNGMxNS1iNzQ5LTQwMDlhM2I0YzM5OSIsInNpZCI6ImY5MWYyOWExLWRhMmYtNGZmMS04MjNmLTZmOGYwOWYxOWMwYyIsInR5cGUiOjEsInVzZXJuYW1lIjoiZGVtbyJ9.AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA", 600)
    evidence:
      - 'ui.har entry 1: POST /api/v1/login'
      - 'ui-editing.har.gz entry 1: POST /api/v1/login'
      - 'ui-tree.har.gz entry 1: POST /api/v1/login'
    example: {path: /api/v1/login, body: {username: demo, password: myo9gin7rjl5q, long_token: false}}

  GET /api/v1/notifications:
    verdict: served
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    evidence:
      - 'ui.har entry 7: GET /api/v1/notifications?page=1'
      - 'ui-editing.har.gz entry 6: GET /api/v1/notifications?page=1'
      - 'ui-tree.har.gz entry 6: GET /api/v1/notifications?page=1'
    example: {path: /api/v1/notifications, query: {page: '1'}}

  GET /api/v1/projects:
    verdict: served
    action: list
    entity: project
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    accepts:
      query/is_archived: {values: ['true']}
      query/expand: {values: [permissions]}
      query/page: {format: positive}
      query/s: {}
    let:
      found: =agree("order", sort(where(rows("project"), (empty(query.s) or agree("search", search(query.s, it.title), search(query.s, it.title, it.description, it.identifier, it.hex_color, it["$schema"]))) and (sent(query.is_archived) or not it.is_archived)), "_created asc"), sort(where(rows("project"), (empty(query.s) or agree("search", search(query.s, it.title), search(query.s, it.title, it.description, it.identifier, it.hex_color, it["$schema"]))) and (sent(query.is_archived) or not it.is_archived)), "created asc"))
      total: =count(found)
      size: =page_size(found, 50)
      number: =default(number(query.page), 1)
      skip: =(number - 1) * size
      page: =agree("paging", slice(found, skip, size), found)
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        x-pagination-result-count: =count(page)
        x-pagination-total-pages: =agree("pages", ceil(total / size), when(total, ceil(total / size), 1))
        x-request-id: NiUtCPENlzAIRggUboghOqYrWzPiFqOh
      body: '=plus(show("project-3", page), [when(sent(query.s), absent, {"id": -2, "title": "My Open Tasks", "description": "", "identifier": "", "hex_color": "", "parent_project_id": 0, "owner": {"id": 1, "name": "", "username": "demo", "created": "0001-01-01T00:00:00Z", "updated": "0001-01-01T00:00:00Z"}, "is_archived": false, "background_information": null, "background_blur_hash": "", "is_favorite": false, "position": 0, "views": [{"id": 5, "title": "List", "project_id": -2, "view_kind": "list", "filter": null, "position": 100, "bucket_configuration_mode": "none", "bucket_configuration": null, "default_bucket_id": 0, "done_bucket_id": 0, "updated": "2026-12-25T08:36:06Z", "created": "2026-12-25T08:36:06Z"}, {"id": 6, "title": "Gantt", "project_id": -2, "view_kind": "gantt", "filter": null, "position": 200, "bucket_configuration_mode": "none", "bucket_configuration": null, "default_bucket_id": 0, "done_bucket_id": 0, "updated": "2026-12-25T08:36:06Z", "created": "2026-12-25T08:36:06Z"}, {"id": 7, "title": "Table", "project_id": -2, "view_kind": "table", "filter": null, "position": 300, "bucket_configuration_mode": "none", "bucket_configuration": null, "default_bucket_id": 0, "done_bucket_id": 0, "updated": "2026-12-25T08:36:06Z", "created": "2026-12-25T08:36:06Z"}, {"id": 8, "title": "Kanban", "project_id": -2, "view_kind": "kanban", "filter": null, "position": 400, "bucket_configuration_mode": "manual", "bucket_configuration": null, "default_bucket_id": 4, "done_bucket_id": 6, "updated": "2026-12-25T08:36:06Z", "created": "2026-12-25T08:36:06Z"}], "max_permission": when(has(list(query.expand, ","), "permissions"), 2, null), "created": "2026-12-25T08:36:06Z", "updated": "2026-12-25T08:36:06Z"})])'
    evidence:
      - 'recording.har entry 8: GET /api/v1/projects'
      - 'ui-editing-2.har.gz entry 16: GET /api/v1/projects?is_archived=true&expand=permissions&page=1'
      - 'ui-tree.har.gz entry 126: GET /api/v1/projects?is_archived=true&expand=permissions&page=1'
    example: {path: /api/v1/projects}

  PUT /api/v1/projects:
    verdict: served
    action: create
    entity: project
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    request_type: application/json
    checks:
      - when: =not sent(body.title)
        answer:
          status: 412
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: doHzhlHucTZDUDzwGyXZStsgIcmEtyWU
          body: {code: 2002, message: Invalid Data, invalid_fields: ['title: non zero value required']}
      - when: =count(row("project", where(list(body.parent_project_id), not blank(it)))) < count(distinct(where(list(body.parent_project_id), not blank(it))))
        answer:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: BSodOMxGnZfdVETfQsnRAAFcoGIeloyn
          body: {code: 3001, message: This project does not exist.}
      - when: =is_a(body, "object") and not sent(body.title)
        reason: missing-member
        detail: '`body/title` is missing, and every recorded call has it.'
        guess:
          status: 400
          headers: {content-type: application/json}
          body: {code: 4001, message: You must provide at least a task title.}
    accepts:
      body: {types: [object], required: true}
      body/title: {types: [string], format: filled, required: true, field: title}
      body/description: {types: [string], field: description}
      body/hex_color: {types: [string], field: hex_color}
      body/parent_project_id: {types: [integer], refers: project, field: parent_project_id}
      body/max_permission: {values: [null], field: max_permission}
      body/id: {values: [0], field: id}
      body/owner: {types: [object], field: owner}
      body/owner/max_permission: {values: [null], field: max_permission}
      body/owner/id: {values: [0], field: owner}
      body/owner/email: {values: ['']}
      body/owner/username: {values: ['']}
      body/owner/name: {values: ['']}
      body/owner/exp: {values: [0]}
      body/owner/type: {values: [0]}
      body/owner/created: {values: [null], field: created}
      body/owner/updated: {values: [null], field: updated}
      body/owner/settings: {types: [object], required: true}
      body/owner/settings/max_permission: {values: [null], field: max_permission}
      body/owner/settings/name: {values: ['']}
      body/owner/settings/email_reminders_enabled: {required: true, values: [true]}
      body/owner/settings/discoverable_by_name: {values: [false]}
      body/owner/settings/discoverable_by_email: {values: [false]}
      body/owner/settings/overdue_tasks_reminders_enabled: {required: true, values: [true]}
      body/owner/settings/week_start: {values: [0]}
      body/owner/settings/timezone: {values: ['']}
      body/owner/settings/language: {required: true, values: [en]}
      body/owner/settings/frontend_settings: {types: [object], required: true}
      body/owner/settings/frontend_settings/play_sound_when_done: {required: true, values: [true]}
      body/owner/settings/frontend_settings/quick_add_magic_mode: {required: true, values: [vikunja]}
      body/owner/settings/frontend_settings/color_schema: {required: true, values: [auto]}
      body/owner/settings/frontend_settings/allow_icon_changes: {required: true, values: [true]}
      body/owner/settings/frontend_settings/filter_id_used_on_overview: {values: [null]}
      body/owner/settings/frontend_settings/default_view: {required: true, values: [first]}
      body/owner/settings/frontend_settings/minimum_priority: {required: true, values: [2]}
      body/owner/settings/frontend_settings/date_display: {required: true, values: [relative]}
      body/owner/settings/frontend_settings/time_format: {required: true, values: ['24h']}
      body/owner/settings/frontend_settings/default_task_relation_type: {required: true, values: [related]}
      body/owner/settings/frontend_settings/background_brightness: {values: [null]}
      body/owner/settings/frontend_settings/always_show_bucket_task_count: {values: [false]}
      body/owner/settings/frontend_settings/show_last_viewed: {required: true, values: [true]}
      body/owner/settings/frontend_settings/sidebar_width: {values: [null]}
      body/owner/settings/frontend_settings/comment_sort_order: {required: true, values: [asc]}
      body/owner/settings/frontend_settings/desktop_quick_entry_shortcut: {required: true, values: [CmdOrCtrl+Shift+A]}
      body/owner/settings/frontend_settings/quick_add_default_reminders: {values: [[]]}
      body/owner/settings/extra_settings_links: {values: [{}]}
      body/owner/bot_owner_id: {values: [0]}
      body/tasks: {values: [[]]}
      body/is_archived: {types: [boolean], field: is_archived}
      body/identifier: {values: [''], field: identifier}
      body/background_information: {values: [null], field: background_information}
      body/is_favorite: {types: [boolean], field: is_favorite}
      body/subscription: {values: [null]}
      body/position: {values: [0], field: position}
      body/background_blur_hash: {values: [''], field: background_blur_hash}
      body/views: {values: [[]]}
      body/created: {values: ['1970-01-01T00:00:00.000Z'], field: created}
      body/updated: {values: ['1970-01-01T00:00:00.000Z'], field: updated}
    effects:
      - action: create
        type: project
        name: this
        set:
          id: =next("project.id")
          parent_project_id: =default(body.parent_project_id, 0)
          owner: 1
          max_permission@2: 2
          is_archived: =default(body.is_archived, false)
          is_favorite: =default(body.is_favorite, false)
          hex_color: =default(body.hex_color, "")
          position: =next("project.position", null, 65536)
          title: =body.title
          created: =now("YYYY-MM-DDThh:mm:ssZ")
          updated: =now("YYYY-MM-DDThh:mm:ssZ")
          description: =default(body.description, "")
          identifier: ''
          background_information: null
          background_blur_hash: ''
          max_permission: 0
          $schema: http://127.0.0.1:3456/api/v2/schemas/ProjectReadBody.json
          users: []
      - action: create
        type: view
        set:
          id: =next("view.id")
          project_id: =this.id
          bucket_configuration: null
          default_bucket_id: 0
          done_bucket_id: 0
          position: =past_largest("view.position", new.project_id, 100, 100)
          title: List
          bucket_configuration_mode: none
          updated: =now("YYYY-MM-DDThh:mm:ssZ")
          created: =now("YYYY-MM-DDThh:mm:ssZ")
          filter: {s: '', sort_by: null, order_by: null, filter: done = false, filter_include_nulls: false}
      - action: create
        type: view
        set:
          id: =next("view.id")
          project_id: =this.id
          filter: null
          bucket_configuration: null
          default_bucket_id: 0
          done_bucket_id: 0
          position: =past_largest("view.position", new.project_id, 100, 100)
          bucket_configuration_mode: none
          title: Gantt
          updated: =now("YYYY-MM-DDThh:mm:ssZ")
          created: =now("YYYY-MM-DDThh:mm:ssZ")
      - action: create
        type: view
        set:
          id: =next("view.id")
          project_id: =this.id
          filter: null
          bucket_configuration: null
          default_bucket_id: 0
          done_bucket_id: 0
          position: =past_largest("view.position", new.project_id, 100, 100)
          bucket_configuration_mode: none
          title: Table
          updated: =now("YYYY-MM-DDThh:mm:ssZ")
          created: =now("YYYY-MM-DDThh:mm:ssZ")
      - action: create
        type: view
        set:
          id: =next("view.id")
          project_id: =this.id
          filter: null
          bucket_configuration: null
          default_bucket_id: =next("view.default_bucket_id", null, 3)
          done_bucket_id: =next("view.done_bucket_id", null, 3)
          position: =past_largest("view.position", new.project_id, 100, 100)
          title: Kanban
          bucket_configuration_mode: manual
          updated: =now("YYYY-MM-DDThh:mm:ssZ")
          created: =now("YYYY-MM-DDThh:mm:ssZ")
    answer:
      status: 201
      headers: {cache-control: no-store, content-type: application/json, x-request-id: TPsprGZrXMTqIDGGLdrevzlkjbOUSSIO}
      body: =show("project-6", this)
    evidence:
      - 'recording.har entry 66: PUT /api/v1/projects'
      - 'api-nesting.har.gz entry 135: PUT /api/v1/projects'
      - 'ui-tree.har.gz entry 77: PUT /api/v1/projects'
    example:
      path: /api/v1/projects
      body:
        title: Review winter 2031
        description: Garden signal velvet parcel meadow saffron timber summit.
        hex_color: '6cf34f'

  DELETE /api/v1/projects/{project}:
    verdict: served
    action: delete
    entity: project
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    find: {project: '=row("project", path.project)', this: =project}
    checks:
      - when: =not project
        answer:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: KmvyjNbAvZaNYZAAlUJhCgUEUbqdCjYY
          body: {code: 3001, message: This project does not exist.}
    accepts: {path/project: {format: whole}}
    effects: [{action: delete, type: project, target: =this}]
    answer:
      status: 200
      headers: {cache-control: no-store, content-type: application/json, x-request-id: KgcHabEcGBlhGjQoFrzihlckrDtlUYAn}
      body: {message: Successfully deleted.}
    evidence:
      - 'api-nesting.har.gz entry 43: DELETE /api/v1/projects/4'
      - 'api-pages.har.gz entry 25: DELETE /api/v1/projects/4'
      - 'ui-tree.har.gz entry 123: DELETE /api/v1/projects/3'
    example: {path: /api/v1/projects/4}

  GET /api/v1/projects/{project}:
    verdict: served
    action: read
    entity: project
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    find: {project: '=row("project", path.project)'}
    checks:
      - when: =not project
        answer:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: fotNDjYFVRbnxHRlPdOoXIqmraMlPtJh
          body: {code: 3001, message: This project does not exist.}
    accepts: {path/project: {format: whole}}
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        x-max-permission: '2'
        x-request-id: IntjcERtZDOUEZhxtHGBeMoLwCzZkgUT
      body: =show("project", project)
    evidence:
      - 'recording.har entry 9: GET /api/v1/projects/1'
      - 'api-nesting.har.gz entry 127: GET /api/v1/projects/10'
      - 'ui-tree.har.gz entry 120: GET /api/v1/projects/3'
    example: {path: /api/v1/projects/1}

  POST /api/v1/projects/{project}:
    verdict: served
    action: update
    entity: project
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    request_type: application/json
    find: {project: '=row("project", path.project)', this: =project}
    checks:
      - when: =not project
        answer:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: HInSKJvDqMSmlmhKBXwsnFmEwTmFnmCG
          body: {code: 3001, message: This project does not exist.}
    accepts:
      path/project: {format: whole}
      body: {types: [object], required: true}
      body/title: {types: [string], format: filled, required: true, field: title}
      body/description: {types: [string], required: true, field: description}
      body/identifier: {same: =this.identifier, field: identifier}
      body/position: {required: true, same: =this.position, field: position}
      body/id: {same: =project.id}
      body/hex_color: {same: =this.hex_color, field: hex_color}
      body/parent_project_id: {types: [integer], refers: project, field: parent_project_id}
      body/owner: {same: '=show("user-2", row("user", this.owner))', field: owner}
      body/is_archived: {types: [boolean], field: is_archived}
      body/background_information: {same: =this.background_information, field: background_information}
      body/background_blur_hash: {same: =this.background_blur_hash, field: background_blur_hash}
      body/is_favorite: {same: =this.is_favorite, field: is_favorite}
      body/views: {}
      body/max_permission: {}
      body/created: {same: =this.created, field: created}
      body/updated: {field: updated}
      body/tasks: {values: [[]]}
      body/subscription: {values: [null]}
    effects:
      - action: update
        type: project
        name: this
        target: =this
        set:
          parent_project_id: =default(body.parent_project_id, old.parent_project_id)
          is_archived: =default(body.is_archived, old.is_archived)
          updated: =now("YYYY-MM-DDThh:mm:ssZ")
          title: =body.title
          description: =body.description
      - action: update
        type: project
        target: =related("project", "parent_project_id", this.id)
        set:
          is_archived: =body.is_archived
          updated: =when(new.is_archived != old.is_archived, now("YYYY-MM-DDThh:mm:ssZ"), old.updated)
      - action: update
        type: project
        target: =descendants("project", "parent_project_id", related("project", "parent_project_id", this.id))
        set: {is_archived: =body.is_archived, updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}
    answer:
      status: 200
      headers: {cache-control: no-store, content-type: application/json, x-request-id: EVgIFHRYJyluMFbvPqwXNWEGBPTeObya}
      body: =show("project", this)
    evidence:
      - 'recording.har entry 75: POST /api/v1/projects/2'
      - 'api-nesting.har.gz entry 114: POST /api/v1/projects/11'
      - 'ui-tree.har.gz entry 116: POST /api/v1/projects/2'
    example:
      path: /api/v1/projects/2
      body:
        title: Onboarding quarterly v2
        description: Velvet kitchen onboarding garden travel.
        identifier: WEB
        position: 131072

  GET /api/v1/projects/{project}/projectusers:
    verdict: served
    action: list
    entity: user
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    find: {project: '=row("project", path.project)'}
    checks:
      - when: =not project
        reason: unknown-reference
        detail: The project that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: KmvyjNbAvZaNYZAAlUJhCgUEUbqdCjYY
          body: {code: 3001, message: This project does not exist.}
    accepts: {path/project: {format: whole}, query/s: {}, query/page: {format: positive}}
    let:
      found: =agree("order", sort(where(row("user", project.users), empty(query.s) or agree("search", search(query.s, it.username), search(query.s, it.name, it["settings.name"], it.username, it["settings.overdue_tasks_reminders_time"], it["settings.timezone"], it.auth_provider))), "_created asc"), sort(where(row("user", project.users), empty(query.s) or agree("search", search(query.s, it.username), search(query.s, it.name, it["settings.name"], it.username, it["settings.overdue_tasks_reminders_time"], it["settings.timezone"], it.auth_provider))), "_created desc"), sort(where(row("user", project.users), empty(query.s) or agree("search", search(query.s, it.username), search(query.s, it.name, it["settings.name"], it.username, it["settings.overdue_tasks_reminders_time"], it["settings.timezone"], it.auth_provider))), "name nocase asc"))
      total: =count(found)
      size: =page_size(found, 50)
      number: =default(number(query.page), 1)
      skip: =(number - 1) * size
      page: =slice(found, skip, size)
    answer:
      status: 200
      headers: {cache-control: no-store, content-type: application/json, x-request-id: FKIutdhxRwckopbIHHdhDYJbSmcJRmQg}
      body: =show("user-2", page)
    evidence:
      - 'api-people.har.gz entry 10: GET /api/v1/projects/1/projectusers?s=de'
      - 'api-start.har.gz entry 26: GET /api/v1/projects/2/projectusers'
      - 'ui-editing.har.gz entry 42: GET /api/v1/projects/3/projectusers?s=demo&page=1'
    example: {path: /api/v1/projects/1/projectusers, query: {s: de}}

  GET /api/v1/projects/{project}/tasks:
    verdict: served
    action: list
    entity: task
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    find: {project: '=row("project", path.project)'}
    checks:
      - when: =not project
        answer:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: EbqMjCvSgZeOhmREnalecKIsARXqHfbv
          body: {code: 3001, message: This project does not exist.}
    accepts:
      path/project: {format: whole}
      query/filter: {}
      query/page: {format: positive}
      query/per_page: {format: positive}
      query/sort_by: {}
      query/order_by: {}
      query/s: {}
      query/sort_by[]: {}
      query/order_by[]: {}
    let:
      found: '=sort(where(related("task", "project_id", project.id), (empty(query.filter) or matches(it, query.filter, ["* !=", "* <", "* <=", "* =", "* >", "* >=", "assignees in", "labels in", "no equal clocks", "or", "priority in", "priority not in", "project in", "title like"], {"assignees": each(list(row("user", it.assignees)), it.username), "project": it.project_id}, query.filter_include_nulls == "true")) and (empty(query.s) or agree("search", search(query.s, it.title), search(query.s, it.title, it.description, it.hex_color, it.identifier)))), when(not empty(default(query.sort_by, query["sort_by[]"])) or sent(default(query.order_by, query["order_by[]"])), plus(ordering(default(query.sort_by, query["sort_by[]"]), default(query.order_by, query["order_by[]"]), {"due_date": "due_date empty-last", "id": "id", "priority": "priority", "done": "done", "start_date": "start_date empty-last", "end_date": "end_date empty-last", "index": "index", "percent_done": "percent_done", "project_id": "project_id", "title": "title nocase", "updated": "updated", "created": "created", "relevance": "_created", "repeat_after": "repeat_after", "repeat_mode": "repeat_mode", "cover_image_attachment_id": "cover_image_attachment_id", "is_favorite": "is_favorite", "bucket_id": "bucket_id", "position": "position", "$schema": "$schema nocase", "max_permission": "max_permission"}), ["_created asc"]), ["_created asc"]))'
      total: =count(found)
      size: =min([default(number(query.per_page), 50), 50])
      number: =default(number(query.page), 1)
      skip: =(number - 1) * size
      page: =slice(found, skip, size)
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        x-pagination-result-count: =count(page)
        x-pagination-total-pages: =when(not page, 0, ceil(total / size))
        x-request-id: oiVldzXgQrkzEksneunYrZhPAlrEvwYh
      body: =show("task-3", page)
    gaps:
      - reason: unseen-type
        field: due_date
        detail: 'No rule explains this filter on `due_date`: ''now'' is no clock.'
        calls: ['api-filters.har.gz entry 130: GET /api/v1/projects/3/tasks?filter=due_date+%3E+now']
        record: Record GET /api/v1/projects/{project}/tasks again.
    evidence:
      - 'recording.har entry 10: GET /api/v1/projects/1/tasks'
      - 'api-filters.har.gz entry 110: GET /api/v1/projects/3/tasks?filter=due_date+%3E%3D+2033-10-08T11:00:00Z'
      - 'api-sorts.har.gz entry 132: GET /api/v1/projects/3/tasks?s=saffron'
    example: {path: /api/v1/projects/1/tasks}

  PUT /api/v1/projects/{project}/tasks:
    verdict: served
    action: create
    entity: task
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    request_type: application/json
    find: {project: '=row("project", path.project)'}
    checks:
      - when: =not project
        answer:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: IDQsowyuxuEoMcGTVOQiRWwEZMioNJCw
          body: {code: 3001, message: This project does not exist.}
      - when: =not sent(body.title)
        answer:
          status: 400
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: tlZUKtrDUGextoqDotRjMUUrhPKlxvib
          body: {code: 4001, message: You must provide at least a task title.}
      - when: =project.is_archived
        answer:
          status: 412
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: wLvcmInhZQOamaTbZYDoEuAcqgpPQuLp
          body: {code: 3008, message: This project is archived. Editing or creating new tasks is not possible.}
      - when: =is_a(body, "object") and not sent(body.title)
        reason: missing-member
        detail: '`body/title` is missing, and every recorded call has it.'
        guess:
          status: 400
          headers: {content-type: application/json}
          body: {code: 4001, message: You must provide at least a task title.}
    accepts:
      path/project: {format: whole}
      body: {types: [object], required: true}
      body/title: {types: [string], format: filled, required: true, field: title}
      body/description: {types: [string], field: description}
      body/priority: {types: [integer], field: priority}
      body/due_date: {types: [string], format: utc-seconds, field: due_date}
    effects:
      - action: create
        type: task
        name: this
        set:
          id: =next("task.id")
          project_id: =project.id
          subscription: =absent
          created_by: 1
          reminders: null
          hex_color: ''
          priority: =default(body.priority, 0)
          percent_done: 0
          index: =next("task.index", new.project_id)
          labels: []
          done: false
          is_favorite: false
          title: =body.title
          due_date: =default(body.due_date, "0001-01-01T00:00:00Z")
          start_date: '0001-01-01T00:00:00Z'
          end_date: '0001-01-01T00:00:00Z'
          description: =default(body.description, "")
          attachments: null
          reactions: null
          repeat_after: 0
          repeat_mode: 0
          cover_image_attachment_id: 0
          bucket_id: 0
          max_permission: 2
          assignees: []
          related_tasks: {}
          done_at: '0001-01-01T00:00:00Z'
          created: =now("YYYY-MM-DDThh:mm:ssZ")
          updated: =now("YYYY-MM-DDThh:mm:ssZ")
          $schema: http://127.0.0.1:3456/api/v2/schemas/TaskReadOneBody.json
          position: =filled(min(each(seen(related("task", "project_id", new.project_id)), known(it.position))) / 2, max(each(seen(related("task", "created_by", new.created_by)), known(it.position))))
          buckets: =unread("task.buckets", "PUT /api/v1/projects/{project}/tasks", [])
      - {action: update, type: project, target: =project, set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}}
    answer:
      status: 201
      headers: {cache-control: no-store, content-type: application/json, x-request-id: axudDUGCaexjADSxqqJBuoEUwwHmalJR}
      body: =show("task-8", this)
    evidence:
      - 'recording.har entry 43: PUT /api/v1/projects/2/tasks'
      - 'api-partial.har.gz entry 82: PUT /api/v1/projects/3/tasks'
      - 'api-whole.har.gz entry 99: PUT /api/v1/projects/2/tasks'
    example:
      path: /api/v1/projects/2/tasks
      body:
        title: Studio engine
        description: Kitchen rollout ledger winter marble parcel.
        priority: 5
        due_date: '2032-02-14T12:00:00Z'

  GET /api/v1/projects/{project}/views:
    verdict: served
    action: list
    entity: view
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    find: {project: '=row("project", path.project)'}
    checks:
      - when: =not project
        reason: unknown-reference
        detail: The project that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: KmvyjNbAvZaNYZAAlUJhCgUEUbqdCjYY
          body: {code: 3001, message: This project does not exist.}
    accepts: {path/project: {format: whole}}
    let:
      found: =related("view", "project_id", project.id)
      total: =count(found)
      size: =page_size(found, 50)
      skip: 0
      page: =agree("paging", slice(found, skip, size), found)
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        x-pagination-result-count: =count(page)
        x-pagination-total-pages: =agree("pages", ceil(total / size), when(total, ceil(total / size), 1))
        x-request-id: mVlcgPIsocXEkfPDSLQATXtbeZnhIrgO
      body: =show("view", page)
    evidence:
      - 'api-start.har.gz entry 7: GET /api/v1/projects/1/views'
      - 'api-start.har.gz entry 18: GET /api/v1/projects/2/views'
      - 'api-start.har.gz entry 29: GET /api/v1/projects/3/views'
    example: {path: /api/v1/projects/1/views}

  GET /api/v1/projects/{project}/views/{view}:
    verdict: served
    action: read
    entity: view
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    find:
      project: =row("project", path.project)
      view: =one(where(list(row("view", path.view)), has(it.project_id, project.id)))
    checks:
      - when: =not project
        reason: unknown-reference
        detail: The project that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: KmvyjNbAvZaNYZAAlUJhCgUEUbqdCjYY
          body: {code: 3001, message: This project does not exist.}
      - when: =not view
        reason: unknown-reference
        detail: The view that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: iMyqcQRXJZXqegAkgnFrJphxsDfFYPym
          body: {code: 3014, message: This project view does not exist.}
    accepts: {path/project: {format: whole}, path/view: {format: whole}}
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        x-max-permission: '2'
        x-request-id: diRqdusvwQFCNjPlOPbattlOrdEzvuvT
      body: =show("view", view)
    evidence:
      - 'api-start.har.gz entry 8: GET /api/v1/projects/1/views/1'
      - 'api-start.har.gz entry 21: GET /api/v1/projects/2/views/10'
      - 'api-start.har.gz entry 35: GET /api/v1/projects/3/views/16'
    example: {path: /api/v1/projects/1/views/1}

  GET /api/v1/projects/{project}/views/{view}/buckets:
    verdict: served
    action: list
    entity: bucket
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    find:
      project: =row("project", path.project)
      view: =one(where(list(row("view", path.view)), has(it.project_id, project.id)))
    checks:
      - when: =not project
        reason: unknown-reference
        detail: The project that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: KmvyjNbAvZaNYZAAlUJhCgUEUbqdCjYY
          body: {code: 3001, message: This project does not exist.}
      - when: =not view
        reason: unknown-reference
        detail: The view that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: iMyqcQRXJZXqegAkgnFrJphxsDfFYPym
          body: {code: 3014, message: This project view does not exist.}
      - when: =has(["gantt", "list", "table"], view.view_kind)
        reason: fixed-value
        detail: No recorded call lists these where the view's `view_kind` is gantt or list or table.
    accepts: {path/project: {format: whole}, path/view: {format: whole}, query/page: {format: positive}}
    let:
      found: =seen(related("bucket", "project_view_id", view.id))
      gap: '=unseen("bucket", "project_view_id", view.id, signature("page"), {"2/12?": [0, null], "3/16?": [0, null], "1/4?": [0, null]})'
      total: =count(found) + gap[0]
      size: =page_size(found, 50)
      number: =default(number(query.page), 1)
      skip: =(number - 1) * size
      page: =agree("paging", slice(found, skip, size), found)
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        x-pagination-result-count: =count(page)
        x-pagination-total-pages: =agree("pages", ceil(total / size), when(total, ceil(total / size), 1))
        x-request-id: bSKpaJLeFTDnjoNWnaDMMzyncvTxQCFE
      body: =show("bucket-2", page)
    evidence:
      - 'ui.har entry 14: GET /api/v1/projects/2/views/12/buckets?page=1'
      - 'ui-editing-2.har.gz entry 32: GET /api/v1/projects/2/views/12/buckets?page=1'
      - 'ui-tour.har.gz entry 39: GET /api/v1/projects/3/views/16/buckets?page=1'
    example: {path: /api/v1/projects/2/views/12/buckets, query: {page: '1'}}

  GET /api/v1/projects/{project}/views/{view}/tasks:
    verdict: served
    action: list
    entity: task
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    find:
      project: =row("project", path.project)
      view: =one(where(list(row("view", path.view)), has(it.project_id, project.id)))
    checks:
      - when: =not project
        reason: unknown-reference
        detail: The project that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: KmvyjNbAvZaNYZAAlUJhCgUEUbqdCjYY
          body: {code: 3001, message: This project does not exist.}
      - when: =not view
        answer:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: iMyqcQRXJZXqegAkgnFrJphxsDfFYPym
          body: {code: 3014, message: This project view does not exist.}
      - when: '=query == {"sort_by[]": ["priority"], "order_by[]": ["desc"], "filter": "line", "filter_include_nulls": "false", "filter_timezone": "GMT", "s": "", "expand[]": ["subtasks", "comment_count", "is_unread"], "page": "1"} and path == {"project": "4", "view": "17"}'
        answer:
          status: 400
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: SdyvSEYLWospeVasmswHASBQPGLrrVjW
          body:
            code: 4024
            message: '=text("The filter expression ''(", query.filter, ") && (done = ''", query.filter_include_nulls, "'')'' is invalid: invalid or incomplete filter expression")'
      - when: =has(["kanban"], view.view_kind)
        reason: fixed-value
        detail: No recorded call lists these where the view's `view_kind` is kanban.
    accepts:
      path/project: {format: whole}
      path/view: {format: whole}
      query/sort_by[]: {}
      query/order_by[]: {}
      query/filter: {}
      query/filter_include_nulls: {values: ['false']}
      query/filter_timezone: {values: [GMT]}
      query/s: {}
      query/expand[]: {values: [[subtasks, comment_count, is_unread], [comment_count, is_unread]]}
      query/page: {format: positive}
      query/per_page: {format: positive}
      query/sort_by: {}
      query/order_by: {}
      query/expand: {values: [subtasks]}
    let:
      found: '=sort(where(related("task", "project_id", project.id), matches(it, view.filter.filter) and (empty(query.filter) or matches(it, query.filter, ["* !=", "* <", "* <=", "* =", "* >", "* >=", "assignees in", "labels in", "no equal clocks", "or", "priority in", "priority not in", "project in", "title like"], {"project": it.project_id, "assignees": each(list(row("user", it.assignees)), it.username)}, query.filter_include_nulls == "true")) and (empty(query.s) or agree("search", search(query.s, it.title, it.description), search(query.s, it.title, it.description, it.hex_color, it.identifier)))), when(not empty(default(query.sort_by, query["sort_by[]"])) or sent(default(query.order_by, query["order_by[]"])), plus(ordering(default(query.sort_by, query["sort_by[]"]), default(query.order_by, query["order_by[]"]), {"due_date": "due_date empty-last", "id": "id", "priority": "priority", "done": "done", "start_date": "start_date empty-last", "end_date": "end_date empty-last", "index": "index", "percent_done": "percent_done", "project_id": "project_id", "title": "title nocase", "updated": "updated", "created": "created", "relevance": "_created", "repeat_after": "repeat_after", "repeat_mode": "repeat_mode", "cover_image_attachment_id": "cover_image_attachment_id", "is_favorite": "is_favorite", "bucket_id": "bucket_id", "position": "position", "$schema": "$schema nocase", "max_permission": "max_permission"}), ["position asc"]), ["position asc"]))'
      total: =count(found)
      size: =min([default(number(query.per_page), 50), 50])
      number: =default(number(query.page), 1)
      skip: =(number - 1) * size
      page: =slice(found, skip, size)
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        x-pagination-result-count: =count(page)
        x-pagination-total-pages: =when(not page, 0, ceil(total / size))
        x-request-id: hKyUDOYHLmkKdlrcItJvHMoWHFsWCdgo
      body: =show("task-4", page)
    gaps:
      - reason: fixed-value
        field: due_date
        detail: No rule explains what a filter makes of a `due_date` that equals its bound.
        calls:
          - 'api-filters.har.gz entry 86: GET /api/v1/projects/3/views/13/tasks?filter=due_date+%21%3D+2032-08-13T12:00:00Z'
        record: Record GET /api/v1/projects/{project}/views/{view}/tasks again.
      - reason: unexplained-field
        field: task.position
        detail: No rule gives `task.position` its recorded values.
        calls: ['api-pages.har.gz entry 34: GET /api/v1/projects/2/views/9/tasks?per_page=8&page=4']
        record: Record GET /api/v1/projects/{project}/views/{view}/tasks again.
    evidence:
      - 'ui.har entry 11: GET /api/v1/projects/2/views/9/tasks?sort_by[]=position&order_by[]=asc&filter=&filter_include_nulls=false&filter_timezone=GM'
      - 'ui-finding.har.gz entry 36: GET /api/v1/projects/5/views/21/tasks?sort_by[]=title&order_by[]=asc&filter=&filter_include_nulls=false&filter_timezone=GMT&'
      - 'ui-tree.har.gz entry 121: GET /api/v1/projects/3/views/13/tasks?sort_by[]=position&order_by[]=asc&filter=&filter_include_nulls=false&filter_timezone=G'
    example:
      path: /api/v1/projects/2/views/9/tasks
      query:
        sort_by[]: [position]
        order_by[]: [asc]
        filter: ''
        filter_include_nulls: 'false'
        filter_timezone: GMT
        s: ''
        expand[]: [subtasks, comment_count, is_unread]
        page: '1'

  GET /api/v1/tasks:
    verdict: served
    action: list
    entity: task
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    checks:
      - when: '=query == {"filter": "sorrel = 1"} and path == {}'
        answer:
          status: 400
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: vZwYSbzvlywGiRFYvxkNtefwmTYFRWFp
          body: {code: 4016, message: The task field 'sorrel' is invalid.}
      - when: '=query == {"filter": "priority > iris"} and path == {}'
        answer:
          status: 400
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: AXYGDUIFOnpPTgdPDScDauAKKMbavArj
          body: {code: 4019, message: The task filter value 'iris' for field 'priority' is invalid.}
      - when: '=query == {"filter": "olive = 1"} and path == {}'
        answer:
          status: 400
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: uBNObBaICrRvSVYfueOdpfNOEWKFloOU
          body: {code: 4016, message: The task field 'olive' is invalid.}
      - when: '=query == {"filter": "priority > reed"} and path == {}'
        answer:
          status: 400
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: LdGEwJRZhcbiQoDSPwWrVEiMeXkpQeft
          body: {code: 4019, message: The task filter value 'reed' for field 'priority' is invalid.}
      - when: '=query == {"filter": "priority > olive"} and path == {}'
        answer:
          status: 400
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: ymEIayiYyVgRsqvRmhWTeSdhEnAcierx
          body: {code: 4019, message: The task filter value 'olive' for field 'priority' is invalid.}
      - when: '=query == {"sort_by": "ember"} and path == {}'
        answer:
          status: 400
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: SapFwHOPmiNjMAXyHiKmOjCCDOCixmwT
          body: {code: 4016, message: '=text("The task field ''", query.sort_by, "'' is invalid.")'}
      - when: '=query == {"sort_by": "fjord"} and path == {}'
        answer:
          status: 400
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: jDaoBQkrvOXJCxfDiMJZCAXSEYUWGzyX
          body: {code: 4016, message: '=text("The task field ''", query.sort_by, "'' is invalid.")'}
      - when: '=query == {"sort_by": "sorrel"} and path == {}'
        answer:
          status: 400
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: yvrQQcvLyveMreMOvMjlwlXTwIaUbJbs
          body: {code: 4016, message: '=text("The task field ''", query.sort_by, "'' is invalid.")'}
    accepts:
      query/per_page: {format: positive}
      query/page: {format: positive}
      query/s: {}
      query/sort_by[]: {}
      query/order_by[]: {}
      query/filter: {}
      query/filter_include_nulls: {values: ['true', 'false']}
      query/expand[]: {values: [[comment_count, is_unread]]}
      query/filter_timezone: {values: [GMT]}
      query/sort_by: {}
      query/order_by: {}
    let:
      found: '=sort(where(rows("task"), (empty(query.s) or agree("search", search(query.s, it.title, it.description), search(query.s, it.title, it.description, it.hex_color, it.identifier))) and (empty(query.filter) or matches(it, query.filter, ["* !=", "* <", "* <=", "* =", "* >", "* >=", "assignees in", "labels in", "no equal clocks", "or", "priority in", "priority not in", "project in", "title like"], {"project": it.project_id, "assignees": each(list(row("user", it.assignees)), it.username)}, query.filter_include_nulls == "true")) and not row("project", it.project_id).is_archived), when(not empty(default(query.sort_by, query["sort_by[]"])) or sent(default(query.order_by, query["order_by[]"])), plus(ordering(default(query.sort_by, query["sort_by[]"]), default(query.order_by, query["order_by[]"]), {"due_date": "due_date empty-last", "id": "id", "priority": "priority", "done": "done", "start_date": "start_date empty-last", "end_date": "end_date empty-last", "index": "index", "percent_done": "percent_done", "project_id": "project_id", "title": "title nocase", "updated": "updated", "created": "created", "relevance": "_created", "repeat_after": "repeat_after", "repeat_mode": "repeat_mode", "cover_image_attachment_id": "cover_image_attachment_id", "is_favorite": "is_favorite", "bucket_id": "bucket_id", "position": "position", "$schema": "$schema nocase", "max_permission": "max_permission"}), ["_created asc"]), ["_created asc"]))'
      total: =count(found)
      size: =min([default(number(query.per_page), 50), 50])
      number: =default(number(query.page), 1)
      skip: =(number - 1) * size
      page: =slice(found, skip, size)
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        x-pagination-result-count: =count(page)
        x-pagination-total-pages: =when(not page, 0, ceil(total / size))
        x-request-id: cYGWnuLCpUIPklvoqgtZwcnlYUkneibM
      body: =show("task-5", page)
    gaps:
      - reason: fixed-value
        field: due_date
        detail: No rule explains what a filter makes of a `due_date` that equals its bound.
        calls: ['api-filters.har.gz entry 20: GET /api/v1/tasks?filter=due_date+%3D+2030-06-05T11:00:00Z']
        record: Record GET /api/v1/tasks again.
      - reason: unseen-type
        field: due_date
        detail: 'No rule explains this filter on `due_date`: ''now+7d'' is no clock.'
        calls: ['api-filters.har.gz entry 22: GET /api/v1/tasks?filter=due_date+%3E+now%2B7d']
        record: Record GET /api/v1/tasks again.
    evidence:
      - 'recording.har entry 39: GET /api/v1/tasks'
      - 'api-pages.har.gz entry 29: GET /api/v1/tasks?per_page=13&page=1&sort_by=priority&order_by=desc'
      - 'ui-tree.har.gz entry 125: GET /api/v1/tasks?sort_by[]=due_date&sort_by[]=id&order_by[]=asc&order_by[]=desc&filter=done+%3D+false&filter_include_nulls='
    example: {path: /api/v1/tasks}

  DELETE /api/v1/tasks/{task}:
    verdict: served
    action: delete
    entity: task
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    find: {task: '=row("task", path.task)', this: =task}
    checks:
      - when: =not task
        answer:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: ofJSAwdZNULaLpAtnJRtRpFyFCEaknVg
          body: {code: 4002, message: This task does not exist}
    accepts: {path/task: {format: whole}}
    effects:
      - action: update
        type: project
        target: =row("project", this.project_id)
        set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}
      - {action: delete, type: task, target: =this}
    answer:
      status: 200
      headers: {cache-control: no-store, content-type: application/json, x-request-id: KJkRclAKoOKNOnqKhTZkDkOLGLdaFarL}
      body: {message: Successfully deleted.}
    evidence:
      - 'recording.har entry 82: DELETE /api/v1/tasks/16'
      - 'api-errors.har.gz entry 75: DELETE /api/v1/tasks/8'
      - 'ui-moving.har.gz entry 11: DELETE /api/v1/tasks/9'
    example: {path: /api/v1/tasks/16}

  GET /api/v1/tasks/{task}:
    verdict: served
    action: read
    entity: task
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    find: {task: '=row("task", path.task)'}
    checks:
      - when: =not task
        answer:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mjSlZztCncBBwVMKVoBxaReugxLfqGbG
          body: {code: 4002, message: This task does not exist}
    accepts: {path/task: {format: whole}, 'query/expand[]': {values: [[reactions, comments, is_unread, buckets]]}}
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        x-max-permission: '2'
        x-request-id: OIlLBpHRtxwMxjQeHMTMhlnnwORnZOhn
      body: =show("task", task)
    evidence:
      - 'recording.har entry 13: GET /api/v1/tasks/1'
      - 'api-sorts.har.gz entry 5: GET /api/v1/tasks/17'
      - 'ui-tour.har.gz entry 43: GET /api/v1/tasks/12?expand[]=reactions&expand[]=comments&expand[]=is_unread&expand[]=buckets'
    example: {path: /api/v1/tasks/1}

  POST /api/v1/tasks/{task}:
    verdict: served
    action: update
    entity: task
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    request_type: application/json
    find: {task: '=row("task", path.task)', this: =task}
    checks:
      - when: =not task
        answer:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: LmYggYLjfIgumMgxJiWrPbjiGffWtmVx
          body: {code: 4002, message: This task does not exist}
    accepts:
      path/task: {format: whole}
      body: {types: [object], required: true}
      body/id: {same: =task.id}
      body/title: {types: [string], field: title}
      body/description: {types: [string], field: description}
      body/done: {types: [boolean], field: done}
      body/done_at: {field: done_at}
      body/due_date: {types: ['null', string], format: date-time, field: due_date}
      body/reminders: {types: [array, 'null'], field: reminders}
      body/reminders/*: {types: [object]}
      body/project_id: {types: [integer], refers: project, field: project_id}
      body/repeat_after: {same: =this.repeat_after, field: repeat_after}
      body/repeat_mode: {same: =this.repeat_mode, field: repeat_mode}
      body/priority: {types: [integer], field: priority}
      body/start_date: {types: ['null', string], format: utc-seconds, field: start_date}
      body/end_date: {types: ['null', string], format: utc-seconds, field: end_date}
      body/assignees:
        same: =show("user-2", agree("order of assignees", sort(row("user", this.assignees), "_created asc"), sort(row("user", this.assignees), "name nocase asc"), row("user", this.assignees)))
        field: assignees
      body/labels: {types: [array, 'null'], field: labels}
      body/labels/*: {types: [object]}
      body/hex_color: {types: [string], field: hex_color}
      body/percent_done: {types: [number], field: percent_done}
      body/identifier: {types: [string]}
      body/index: {same: =this.index, field: index}
      body/related_tasks: {types: [object], field: related_tasks}
      body/attachments: {same: =this.attachments, field: attachments}
      body/cover_image_attachment_id: {same: =this.cover_image_attachment_id, field: cover_image_attachment_id}
      body/is_favorite: {same: =this.is_favorite, field: is_favorite}
      body/created: {types: [string], format: date-time, field: created}
      body/updated: {field: updated}
      body/bucket_id: {same: =this.bucket_id, field: bucket_id}
      body/position: {types: [number], field: position}
      body/reactions: {types: ['null', object], field: reactions}
      body/created_by: {types: [object], field: created_by}
      body/created_by/id: {types: [integer], required: true, field: created_by}
      body/created_by/name: {required: true, values: [''], same: '=row("user", body.created_by.id).name'}
      body/created_by/username: {required: true, values: [demo]}
      body/created_by/created: {field: created}
      body/created_by/updated: {field: updated}
      body/created_by/max_permission: {values: [null], same: =this.max_permission, field: max_permission}
      body/created_by/email: {values: ['']}
      body/created_by/exp: {values: [0]}
      body/created_by/type: {values: [0]}
      body/created_by/settings: {types: [object]}
      body/created_by/settings/max_permission: {values: [null], same: =this.max_permission, field: max_permission}
      body/created_by/settings/name: {values: ['']}
      body/created_by/settings/email_reminders_enabled: {required: true, values: [true]}
      body/created_by/settings/discoverable_by_name: {values: [false]}
      body/created_by/settings/discoverable_by_email: {values: [false]}
      body/created_by/settings/overdue_tasks_reminders_enabled: {required: true, values: [true]}
      body/created_by/settings/week_start: {values: [0]}
      body/created_by/settings/timezone: {values: ['']}
      body/created_by/settings/language: {required: true, values: [en]}
      body/created_by/settings/frontend_settings: {types: [object], required: true}
      body/created_by/settings/frontend_settings/play_sound_when_done: {required: true, values: [true]}
      body/created_by/settings/frontend_settings/quick_add_magic_mode: {required: true, values: [vikunja]}
      body/created_by/settings/frontend_settings/color_schema: {required: true, values: [auto]}
      body/created_by/settings/frontend_settings/allow_icon_changes: {required: true, values: [true]}
      body/created_by/settings/frontend_settings/filter_id_used_on_overview: {values: [null]}
      body/created_by/settings/frontend_settings/default_view: {required: true, values: [first]}
      body/created_by/settings/frontend_settings/minimum_priority: {required: true, values: [2]}
      body/created_by/settings/frontend_settings/date_display: {required: true, values: [relative]}
      body/created_by/settings/frontend_settings/time_format: {required: true, values: ['24h']}
      body/created_by/settings/frontend_settings/default_task_relation_type: {required: true, values: [related]}
      body/created_by/settings/frontend_settings/background_brightness: {values: [null]}
      body/created_by/settings/frontend_settings/always_show_bucket_task_count: {values: [false]}
      body/created_by/settings/frontend_settings/show_last_viewed: {required: true, values: [true]}
      body/created_by/settings/frontend_settings/sidebar_width: {values: [null]}
      body/created_by/settings/frontend_settings/comment_sort_order: {required: true, values: [asc]}
      body/created_by/settings/frontend_settings/desktop_quick_entry_shortcut:
        required: true
        values: [CmdOrCtrl+Shift+A]
      body/created_by/settings/frontend_settings/quick_add_default_reminders: {values: [[]]}
      body/created_by/settings/extra_settings_links: {values: [{}]}
      body/created_by/bot_owner_id: {values: [0]}
      body/max_permission: {values: [2, null], same: =this.max_permission, field: max_permission}
      body/deleted_at: {values: [null]}
      body/repeat_from_current_date: {values: [false]}
      body/parent_task_id: {values: [0]}
      body/subscription:
        values: [null]
        same: =show("subscription", row("subscription", this.subscription))
        field: subscription
      body/comments:
        same: =show("comment-2", agree("order of comments", sort(row("comment", this.comments), "_created asc"), sort(row("comment", this.comments), "created asc")))
      body/buckets: {types: [array], field: buckets}
      body/buckets/*: {types: [object]}
      body/buckets/*/id: {types: [integer], required: true, refers: bucket, field: buckets}
      body/buckets/*/title: {required: true, values: [To-Do, Done], same: =this.title, field: title}
      body/buckets/*/project_view_id: {required: true, values: [12, 16]}
      body/buckets/*/limit: {values: [0]}
      body/buckets/*/count: {values: [0]}
      body/buckets/*/position: {values: [100, 300], same: =this.position, field: position}
      body/buckets/*/created: {field: created}
      body/buckets/*/updated: {field: updated}
      body/buckets/*/created_by:
        values: [null]
        same: =show("user-2", row("user", this.created_by))
        field: created_by
      body/reminder_dates: {values: [null]}
      body/comment_count: {types: [integer]}
    effects:
      - action: update
        type: task
        name: this
        target: =this
        set:
          project_id: =default(body.project_id, old.project_id)
          hex_color: =default(body.hex_color, "")
          priority: =default(body.priority, 0)
          percent_done: =default(body.percent_done, 0)
          done: =default(body.done, false)
          due_date: =when(sent(body.due_date), filled(clock(body.due_date, "YYYY-MM-DDThh:mm:ssZ"), "0001-01-01T00:00:00Z"), "0001-01-01T00:00:00Z")
          start_date: =when(sent(body.start_date), filled(body.start_date, "0001-01-01T00:00:00Z"), "0001-01-01T00:00:00Z")
          end_date: =when(sent(body.end_date), filled(body.end_date, "0001-01-01T00:00:00Z"), "0001-01-01T00:00:00Z")
          title: =default(body.title, old.title)
          description: =default(body.description, "")
          updated: =now("YYYY-MM-DDThh:mm:ssZ")
          reminders: '=when(blank(body.reminders), null, each(body.reminders, {"reminder": clock(it.reminder, "YYYY-MM-DDThh:mm:ssZ"), "relative_period": filled(it.relative_period, 0), "relative_to": filled(it.relative_to, "")}))'
          index: =when(new.project_id != old.project_id, give_back("task.index", old.project_id, old.index, next("task.index", new.project_id)), old.index)
          done_at: =when(new.done, filled(old.done_at, now("YYYY-MM-DDThh:mm:ssZ")), "0001-01-01T00:00:00Z")
          buckets: =when(new.done != old.done or new.project_id != old.project_id, unknown("task.buckets", default(each(body.buckets, it.id), known(old.buckets, true))), old.buckets)
      - action: update
        type: project
        target: =row("project", this.project_id)
        set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}
      - action: update
        type: project
        target: =row("project", before.project_id)
        when: =before.project_id != this.project_id
        set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}
    answer:
      status: 200
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ozSfpHLzYUZJsezLdoMftjtCzBMgMQui}
      body: =show("task-6", this)
    gaps:
      - reason: unexplained-field
        field: task.buckets
        detail: No one rule gives `task.buckets` its recorded values, such as [7] and [10].
        calls: ['ui.har entry 16: POST /api/v1/tasks/15', 'ui.har entry 29: POST /api/v1/tasks/16']
        record: More recording is unlikely to help. Give a function for it with --functions, or a rule in overrides.yaml.
        table:
          wanted: [[7], [7], [7], [12], [9], [7], [10], [1]]
          body.id: [15, 17, 1, 10, 10, 2, 9, 9]
          body.title:
            - Water the plants again
            - Fix the footer again
            - Proofread the imprint
            - Rollout invoice ledger
            - Rollout invoice ledger
            - Harbour ticket budget
            - Harbour travel
            - Harbour travel
          body.description:
            - ''
            - ''
            - <p>Notes on Proofread the imprint</p>
            - Harbour compass parcel timber rollout travel summit.
            - Harbour compass parcel timber rollout travel summit.
            - Orchard bridge meadow canal ledger copper engine saffron.
            - ''
            - ''
          body.done: [false, false, false, true, true, false, false, false]
          body.done_at:
            - null
            - null
            - null
            - null
            - '2026-12-29T20:16:41.000Z'
            - '2026-12-25T08:36:09.000Z'
            - '2026-12-25T08:36:16.000Z'
            - null
          body.due_date:
            - null
            - null
            - null
            - '2033-10-02T12:00:00.000Z'
            - '2033-10-02T12:00:00.000Z'
            - '2032-12-05T12:00:00.000Z'
            - null
            - null
          body.reminders:
            - []
            - []
            - [{max_permission: null, reminder: '2026-12-31T21:00:00.717Z', relative_period: 0, relative_to: null}]
            - []
            - []
            - []
            - []
            - []
          body.project_id: [2, 2, 2, 3, 2, 2, 3, 1]
          body.priority: [0, 0, 2, 0, 0, 0, 0, 0]
          body.labels:
            - []
            - []
            - - max_permission: null
                id: 1
                title: lantern-meadow
                hex_color: '842bab'
                description: ''
                created_by:
                  max_permission: null
                  id: 1
                  email: ''
                  username: demo
                  name: ''
                  exp: 0
                  type: 0
                  created: '2026-12-25T08:36:06.000Z'
                  updated: '2026-12-25T08:36:06.000Z'
                  settings:
                    max_permission: null
                    name: ''
                    email_reminders_enabled: true
                    discoverable_by_name: false
                    discoverable_by_email: false
                    overdue_tasks_reminders_enabled: true
                    week_start: 0
                    timezone: ''
                    language: en
                    frontend_settings:
                      play_sound_when_done: true
                      quick_add_magic_mode: vikunja
                      color_schema: auto
                      allow_icon_changes: true
                      filter_id_used_on_overview: null
                      default_view: first
                      minimum_priority: 2
                      date_display: relative
                      time_format: '24h'
                      default_task_relation_type: related
                      background_brightness: null
                      always_show_bucket_task_count: false
                      show_last_viewed: true
                      sidebar_width: null
                      comment_sort_order: asc
                      desktop_quick_entry_shortcut: CmdOrCtrl+Shift+A
                      quick_add_default_reminders: []
                    extra_settings_links: {}
                  bot_owner_id: 0
                project_id: 0
                text_color: '#fff'
                created: '2026-12-25T08:36:06.000Z'
                updated: '2026-12-25T08:36:06.000Z'
            - - max_permission: null
                id: 2
                title: lantern-compass
                hex_color: d0e41a
                description: ''
                created_by:
                  max_permission: null
                  id: 1
                  email: ''
                  username: demo
                  name: ''
                  exp: 0
                  type: 0
                  created: '2026-12-25T08:36:06.000Z'
                  updated: '2026-12-25T08:36:06.000Z'
                  settings:
                    max_permission: null
                    name: ''
                    email_reminders_enabled: true
                    discoverable_by_name: false
                    discoverable_by_email: false
                    overdue_tasks_reminders_enabled: true
                    week_start: 0
                    timezone: ''
                    language: en
                    frontend_settings:
                      play_sound_when_done: true
                      quick_add_magic_mode: vikunja
                      color_schema: auto
                      allow_icon_changes: true
                      filter_id_used_on_overview: null
                      default_view: first
                      minimum_priority: 2
                      date_display: relative
                      time_format: '24h'
                      default_task_relation_type: related
                      background_brightness: null
                      always_show_bucket_task_count: false
                      show_last_viewed: true
                      sidebar_width: null
                      comment_sort_order: asc
                      desktop_quick_entry_shortcut: CmdOrCtrl+Shift+A
                      quick_add_default_reminders: []
                    extra_settings_links: {}
                  bot_owner_id: 0
                project_id: 0
                text_color: '#000'
                created: '2026-12-25T08:36:06.000Z'
                updated: '2026-12-25T08:36:06.000Z'
            - - max_permission: null
                id: 2
                title: lantern-compass
                hex_color: d0e41a
                description: ''
                created_by:
                  max_permission: null
                  id: 1
                  email: ''
                  username: demo
                  name: ''
                  exp: 0
                  type: 0
                  created: '2026-12-25T08:36:06.000Z'
                  updated: '2026-12-25T08:36:06.000Z'
                  settings:
                    max_permission: null
                    name: ''
                    email_reminders_enabled: true
                    discoverable_by_name: false
                    discoverable_by_email: false
                    overdue_tasks_reminders_enabled: true
                    week_start: 0
                    timezone: ''
                    language: en
                    frontend_settings:
                      play_sound_when_done: true
                      quick_add_magic_mode: vikunja
                      color_schema: auto
                      allow_icon_changes: true
                      filter_id_used_on_overview: null
                      default_view: first
                      minimum_priority: 2
                      date_display: relative
                      time_format: '24h'
                      default_task_relation_type: related
                      background_brightness: null
                      always_show_bucket_task_count: false
                      show_last_viewed: true
                      sidebar_width: null
                      comment_sort_order: asc
                      desktop_quick_entry_shortcut: CmdOrCtrl+Shift+A
                      quick_add_default_reminders: []
                    extra_settings_links: {}
                  bot_owner_id: 0
                project_id: 0
                text_color: '#000'
                created: '2026-12-25T08:36:06.000Z'
                updated: '2026-12-25T08:36:06.000Z'
            - []
            - []
            - []
          body.identifier: [WEB-8, WEB-9, WEB-1, HOME-3, HOME-3, WEB-2, HOME-2, HOME-2]
          body.index: [8, 9, 1, 3, 3, 2, 2, 2]
          body.created:
            - '2026-12-25T09:18:34.000Z'
            - '2026-12-25T09:18:55.000Z'
            - '2026-12-25T08:36:07.000Z'
            - '2026-12-25T08:36:17.000Z'
            - '2026-12-25T08:36:17.000Z'
            - '2026-12-25T08:36:09.000Z'
            - '2026-12-25T08:36:16.000Z'
            - '2026-12-25T08:36:16.000Z'
          body.updated:
            - '2026-12-25T09:18:34.000Z'
            - '2026-12-25T09:18:55.000Z'
            - '2026-12-29T20:07:14.000Z'
            - '2026-12-25T08:36:17.000Z'
            - '2026-12-29T20:16:41.000Z'
            - '2026-12-25T08:36:09.000Z'
            - '2026-12-25T08:36:16.000Z'
            - '2026-12-29T20:12:16.000Z'
          body.comments:
            - []
            - []
            - - max_permission: null
                id: 1
                task_id: 0
                comment: Kitchen signal invoice ledger marble meadow.
                author:
                  max_permission: null
                  id: 1
                  email: ''
                  username: demo
                  name: ''
                  exp: 0
                  type: 0
                  created: '2026-12-25T08:36:06.000Z'
                  updated: '2026-12-25T08:36:06.000Z'
                  settings:
                    max_permission: null
                    name: ''
                    email_reminders_enabled: true
                    discoverable_by_name: false
                    discoverable_by_email: false
                    overdue_tasks_reminders_enabled: true
                    week_start: 0
                    timezone: ''
                    language: en
                    frontend_settings:
                      play_sound_when_done: true
                      quick_add_magic_mode: vikunja
                      color_schema: auto
                      allow_icon_changes: true
                      filter_id_used_on_overview: null
                      default_view: first
                      minimum_priority: 2
                      date_display: relative
                      time_format: '24h'
                      default_task_relation_type: related
                      background_brightness: null
                      always_show_bucket_task_count: false
                      show_last_viewed: true
                      sidebar_width: null
                      comment_sort_order: asc
                      desktop_quick_entry_shortcut: CmdOrCtrl+Shift+A
                      quick_add_default_reminders: []
                    extra_settings_links: {}
                  bot_owner_id: 0
                reactions: {}
                created: '2026-12-25T08:36:07.000Z'
                updated: '2026-12-25T08:36:07.000Z'
            - - max_permission: null
                id: 4
                task_id: 0
                comment: Harbour meadow winter island kitchen pepper canal budget.
                author:
                  max_permission: null
                  id: 1
                  email: ''
                  username: demo
                  name: ''
                  exp: 0
                  type: 0
                  created: '2026-12-25T08:36:06.000Z'
                  updated: '2026-12-25T08:36:06.000Z'
                  settings:
                    max_permission: null
                    name: ''
                    email_reminders_enabled: true
                    discoverable_by_name: false
                    discoverable_by_email: false
                    overdue_tasks_reminders_enabled: true
                    week_start: 0
                    timezone: ''
                    language: en
                    frontend_settings:
                      play_sound_when_done: true
                      quick_add_magic_mode: vikunja
                      color_schema: auto
                      allow_icon_changes: true
                      filter_id_used_on_overview: null
                      default_view: first
                      minimum_priority: 2
                      date_display: relative
                      time_format: '24h'
                      default_task_relation_type: related
                      background_brightness: null
                      always_show_bucket_task_count: false
                      show_last_viewed: true
                      sidebar_width: null
                      comment_sort_order: asc
                      desktop_quick_entry_shortcut: CmdOrCtrl+Shift+A
                      quick_add_default_reminders: []
                    extra_settings_links: {}
                  bot_owner_id: 0
                reactions: {}
                created: '2026-12-25T08:36:17.000Z'
                updated: '2026-12-25T08:36:17.000Z'
            - - max_permission: null
                id: 4
                task_id: 0
                comment: Harbour meadow winter island kitchen pepper canal budget.
                author:
                  max_permission: null
                  id: 1
                  email: ''
                  username: demo
                  name: ''
                  exp: 0
                  type: 0
                  created: '2026-12-25T08:36:06.000Z'
                  updated: '2026-12-25T08:36:06.000Z'
                  settings:
                    max_permission: null
                    name: ''
                    email_reminders_enabled: true
                    discoverable_by_name: false
                    discoverable_by_email: false
                    overdue_tasks_reminders_enabled: true
                    week_start: 0
                    timezone: ''
                    language: en
                    frontend_settings:
                      play_sound_when_done: true
                      quick_add_magic_mode: vikunja
                      color_schema: auto
                      allow_icon_changes: true
                      filter_id_used_on_overview: null
                      default_view: first
                      minimum_priority: 2
                      date_display: relative
                      time_format: '24h'
                      default_task_relation_type: related
                      background_brightness: null
                      always_show_bucket_task_count: false
                      show_last_viewed: true
                      sidebar_width: null
                      comment_sort_order: asc
                      desktop_quick_entry_shortcut: CmdOrCtrl+Shift+A
                      quick_add_default_reminders: []
                    extra_settings_links: {}
                  bot_owner_id: 0
                reactions: {}
                created: '2026-12-25T08:36:17.000Z'
                updated: '2026-12-25T08:36:17.000Z'
            - []
            - []
            - []
          body.buckets:
            - - id: 7
                title: To-Do
                project_view_id: 12
                limit: 0
                count: 0
                position: 100
                created: '2026-12-25T08:36:06Z'
                updated: '2026-12-25T08:36:06Z'
                created_by: null
            - - id: 7
                title: To-Do
                project_view_id: 12
                limit: 0
                count: 0
                position: 100
                created: '2026-12-25T08:36:06Z'
                updated: '2026-12-25T08:36:06Z'
                created_by: null
            - - id: 7
                title: To-Do
                project_view_id: 12
                limit: 0
                count: 0
                position: 100
                created: '2026-12-25T08:36:06Z'
                updated: '2026-12-25T08:36:06Z'
                created_by: null
            - - id: 10
                title: To-Do
                project_view_id: 16
                limit: 0
                count: 0
                position: 100
                created: '2026-12-25T08:36:14Z'
                updated: '2026-12-25T08:36:14Z'
                created_by: null
            - - id: 12
                title: Done
                project_view_id: 16
                limit: 0
                count: 0
                position: 300
                created: '2026-12-25T08:36:14Z'
                updated: '2026-12-25T08:36:14Z'
                created_by: null
            - - id: 9
                title: Done
                project_view_id: 12
                limit: 0
                count: 0
                position: 300
                created: '2026-12-25T08:36:06Z'
                updated: '2026-12-25T08:36:06Z'
                created_by: null
            - - id: 12
                title: Done
                project_view_id: 16
                limit: 0
                count: 0
                position: 300
                created: '2026-12-25T08:36:14Z'
                updated: '2026-12-25T08:36:14Z'
                created_by: null
            - - id: 10
                title: To-Do
                project_view_id: 16
                limit: 0
                count: 0
                position: 100
                created: '2026-12-25T08:36:14Z'
                updated: '2026-12-25T08:36:14Z'
                created_by: null
          each(body.buckets, it.id): [[7], [7], [7], [10], [12], [9], [12], [10]]
          each(body.buckets, it.project_view_id): [[12], [12], [12], [16], [16], [12], [16], [16]]
          each(body.comments, it.id): [[], [], [1], [4], [4], [], [], []]
          each(body.labels, it.id): [[], [], [1], [2], [2], [], [], []]
          task.id: [15, 17, 1, 10, 10, 2, 9, 9]
          path.task: ['15', '17', '1', '10', '10', '2', '9', '9']
          new.id: [15, 17, 1, 10, 10, 2, 9, 9]
          new.title:
            - Water the plants again
            - Fix the footer again
            - Proofread the imprint
            - Rollout invoice ledger
            - Rollout invoice ledger
            - Harbour ticket budget
            - Harbour travel
            - Harbour travel
          new.description:
            - ''
            - ''
            - <p>Notes on Proofread the imprint</p>
            - Harbour compass parcel timber rollout travel summit.
            - Harbour compass parcel timber rollout travel summit.
            - Orchard bridge meadow canal ledger copper engine saffron.
            - ''
            - ''
          new.done: [false, false, false, true, true, false, false, false]
          new.done_at:
            - '0001-01-01T00:00:00Z'
            - '0001-01-01T00:00:00Z'
            - '0001-01-01T00:00:00Z'
            - '2026-12-29T20:16:41Z'
            - '2026-12-29T20:16:41Z'
            - '0001-01-01T00:00:00Z'
            - '0001-01-01T00:00:00Z'
            - '0001-01-01T00:00:00Z'
          new.due_date:
            - '0001-01-01T00:00:00Z'
            - '0001-01-01T00:00:00Z'
            - '0001-01-01T00:00:00Z'
            - '2033-10-02T12:00:00Z'
            - '2033-10-02T12:00:00Z'
            - '2032-12-05T12:00:00Z'
            - '0001-01-01T00:00:00Z'
            - '0001-01-01T00:00:00Z'
          new.reminders:
            - null
            - null
            - [{reminder: '2026-12-31T21:00:00Z', relative_period: 0, relative_to: ''}]
            - null
            - null
            - null
            - null
            - null
          new.project_id: [2, 2, 2, 3, 2, 2, 3, 1]
          new.priority: [0, 0, 2, 0, 0, 0, 0, 0]
          new.labels: [[], [], [1], [2], [2], [], [], []]
    evidence:
      - 'recording.har entry 47: POST /api/v1/tasks/2'
      - 'api-partial.har.gz entry 87: POST /api/v1/tasks/10'
      - 'ui-moving.har.gz entry 9: POST /api/v1/tasks/9'
    example:
      path: /api/v1/tasks/2
      body:
        id: 2
        title: Onboarding festival signal
        description: Ticket orchard onboarding winter kitchen summit lantern.
        done: true
        done_at: '2026-12-25T08:36:09Z'
        due_date: '2031-07-06T12:00:00Z'
        reminders: null
        project_id: 2
        repeat_after: 0
        repeat_mode: 0
        priority: 2
        start_date: '0001-01-01T00:00:00Z'
        end_date: '0001-01-01T00:00:00Z'
        assignees: null
        labels: null
        hex_color: ''
        percent_done: 0
        identifier: WEB-2
        index: 2
        related_tasks: {}
        attachments: null
        cover_image_attachment_id: 0
        is_favorite: false
        created: '2026-12-25T08:36:09Z'
        updated: '2026-12-25T08:36:09Z'
        bucket_id: 0
        position: 0
        reactions: null
        created_by: {id: 1, name: '', username: demo, created: '2026-12-25T08:36:06Z', updated: '2026-12-25T08:36:06Z'}

  GET /api/v1/tasks/{task}/assignees:
    verdict: served
    action: list
    entity: user
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    find: {task: '=row("task", path.task)'}
    checks:
      - when: =not task
        reason: unknown-reference
        detail: The task that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: ofJSAwdZNULaLpAtnJRtRpFyFCEaknVg
          body: {code: 4002, message: This task does not exist}
    accepts: {path/task: {format: whole}}
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        x-pagination-result-count: =count(agree("order of assignees", sort(row("user", task.assignees), "_created asc"), sort(row("user", task.assignees), "name nocase asc"), row("user", task.assignees)))
        x-pagination-total-pages: =when(count(agree("order of assignees", sort(row("user", task.assignees), "_created asc"), sort(row("user", task.assignees), "name nocase asc"), row("user", task.assignees))), 1, 0)
        x-request-id: OXjHDTJqiIXWpBzcNrhEYyPWmkLXyZqg
      body: =show("user", agree("order of assignees", sort(row("user", task.assignees), "_created asc"), sort(row("user", task.assignees), "name nocase asc"), row("user", task.assignees)))
    evidence:
      - 'api-people.har.gz entry 12: GET /api/v1/tasks/16/assignees'
      - 'api-start.har.gz entry 48: GET /api/v1/tasks/2/assignees'
      - 'api-start.har.gz entry 88: GET /api/v1/tasks/12/assignees'
    example: {path: /api/v1/tasks/16/assignees}

  PUT /api/v1/tasks/{task}/assignees:
    verdict: served
    action: act
    entity: task
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    request_type: application/json
    find: {task: '=row("task", path.task)', this: =task}
    checks:
      - when: =not task
        reason: unknown-reference
        detail: The task that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: ofJSAwdZNULaLpAtnJRtRpFyFCEaknVg
          body: {code: 4002, message: This task does not exist}
      - when: =count(row("user", list(body.user_id))) < count(distinct(list(body.user_id)))
        answer:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: nGwzcfXcDKOhDexEQCnsZkBOldJXkqLp
          body: {code: 1005, message: The user does not exist.}
      - when: =has(this.assignees, body.user_id)
        answer:
          status: 400
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: SflHxmDZrvhitGmjthZOaDyHyrGeCuLA
          body: {code: 4021, message: This user is already assigned to that task.}
      - when: =has(this.assignees, body.user_id)
        reason: unrecorded-error
        detail: No recording shows this call for entities that are already linked.
    accepts:
      path/task: {format: whole}
      body: {types: [object], required: true}
      body/user_id: {types: [integer], required: true, refers: user}
      body/max_permission: {values: [null], same: =this.max_permission, field: max_permission}
      body/created: {values: ['1970-01-01T00:00:00.000Z'], field: created}
      body/task_id: {types: [integer], refers: task}
    effects:
      - action: update
        type: task
        name: this
        target: =this
        set:
          assignees: =plus(old.assignees, body.user_id)
          updated: =now("YYYY-MM-DDThh:mm:ssZ")
          subscription: =unknown("task.subscription", known(old.subscription, true))
      - action: create
        type: subscription
        set:
          id: =next("subscription.id")
          entity_id: =default(body.task_id, task.id)
          entity: task
          created: =now("YYYY-MM-DDThh:mm:ssZ")
      - action: update
        type: project
        target: =row("project", this.project_id)
        set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}
      - action: doubt
        type: task
        target: =this
        set: {max_permission: '=default(body.max_permission, old.max_permission)'}
    answer:
      status: 201
      headers: {cache-control: no-store, content-type: application/json, x-request-id: mnekpYEjfICdXLtlnbLvNFaGRMZZhrez}
      body:
        user_id: =body.user_id
        created: =when(sent(body.created), "1970-01-01T00:00:00Z", "0001-01-01T00:00:00Z")
    gaps:
      - reason: unexplained-field
        field: task.subscription
        detail: No one rule gives `task.subscription` its recorded values, such as 1 and 2.
        calls:
          - 'api-people.har.gz entry 11: PUT /api/v1/tasks/16/assignees'
          - 'api-people.har.gz entry 36: PUT /api/v1/tasks/8/assignees'
        record: More recording is unlikely to help. Give a function for it with --functions, or a rule in overrides.yaml.
        table:
          wanted: [1, 2, 3, 1, 1]
          body:
            - {user_id: 1}
            - {user_id: 1}
            - {user_id: 1}
            - {max_permission: null, created: '1970-01-01T00:00:00.000Z', user_id: 1, task_id: 1}
            - {max_permission: null, created: '1970-01-01T00:00:00.000Z', user_id: 1, task_id: 12}
          body.created: [null, null, null, '1970-01-01T00:00:00.000Z', '1970-01-01T00:00:00.000Z']
          body.task_id: [null, null, null, 1, 12]
          task.id: [16, 8, 10, 1, 12]
          new.id: [16, 8, 10, 1, 12]
          new.title:
            - Hazel fjord dune
            - Invoice compass
            - Rollout invoice ledger
            - Proofread the imprint
            - Sweep the chimney
          new.description:
            - Hazel dune sorrel garden quartz.
            - ''
            - Harbour compass parcel timber rollout travel summit.
            - <p>Notes on Proofread the imprint</p>
            - <p>Notes on Sweep the chimney</p>
          new.due_date:
            - '2032-01-04T18:00:00Z'
            - '0001-01-01T00:00:00Z'
            - '2033-10-02T12:00:00Z'
            - '2026-12-31T21:00:00Z'
            - '2027-01-05T21:00:00Z'
          new.reminders:
            - null
            - null
            - null
            - [{reminder: '2026-12-31T21:00:00Z', relative_period: 0, relative_to: ''}]
            - [{reminder: '2027-01-05T21:00:00Z', relative_period: 0, relative_to: ''}]
          new.project_id: [1, 3, 3, 2, 3]
          new.priority: [1, 0, 0, 2, 3]
          new.labels: [[], [3], [2], [1, 3], [1]]
          new.index: [2, 1, 3, 1, 5]
          new.created:
            - '2026-12-29T21:02:26Z'
            - '2026-12-25T08:36:15Z'
            - '2026-12-25T08:36:17Z'
            - '2026-12-25T08:36:07Z'
            - '2026-12-25T08:36:19Z'
          new.updated:
            - '2026-12-29T21:02:27Z'
            - '2026-12-29T21:02:39Z'
            - '2026-12-29T21:02:46Z'
            - '2026-12-29T20:07:56Z'
            - '2026-12-29T20:07:47Z'
          row("project", new.project_id).title: [Inbox, Household, Household, Website, Household]
          row("project", new.project_id).description:
            - ''
            - Winter archive review ledger timber kitchen bridge.
            - Winter archive review ledger timber kitchen bridge.
            - Archive meadow travel harbour studio invoice.
            - Winter archive review ledger timber kitchen bridge.
          row("project", new.project_id).identifier: ['', HOME, HOME, WEB, HOME]
          row("project", new.project_id).position: [65536, 196608, 196608, 131072, 196608]
          row("project", new.project_id).views:
            - [1, 2, 3, 4]
            - [13, 14, 15, 16]
            - [13, 14, 15, 16]
            - [9, 10, 11, 12]
            - [13, 14, 15, 16]
          row("project", new.project_id).created:
            - '2026-12-25T08:36:06Z'
            - '2026-12-25T08:36:14Z'
            - '2026-12-25T08:36:14Z'
            - '2026-12-25T08:36:06Z'
            - '2026-12-25T08:36:14Z'
          body.user_id: [1, 1, 1, 1, 1]
          body.max_permission: [null, null, null, null, null]
          new.done: [false, false, false, false, false]
          new.done_at:
            - '0001-01-01T00:00:00Z'
            - '0001-01-01T00:00:00Z'
            - '0001-01-01T00:00:00Z'
            - '0001-01-01T00:00:00Z'
            - '0001-01-01T00:00:00Z'
          new.repeat_after: [0, 0, 0, 0, 0]
          new.repeat_mode: [0, 0, 0, 0, 0]
          new.start_date:
            - '0001-01-01T00:00:00Z'
            - '0001-01-01T00:00:00Z'
            - '0001-01-01T00:00:00Z'
            - '0001-01-01T00:00:00Z'
            - '0001-01-01T00:00:00Z'
          new.end_date:
            - '0001-01-01T00:00:00Z'
            - '0001-01-01T00:00:00Z'
            - '0001-01-01T00:00:00Z'
            - '0001-01-01T00:00:00Z'
            - '0001-01-01T00:00:00Z'
          new.assignees: [[1], [1], [1], [1], [1]]
          new.hex_color: ['', '', '', '', '']
          new.percent_done: [0, 0, 0, 0, 0]
      - reason: unseen-entities
        field: user
        detail: The answer depends on entities of the type user that no recording lists.
        calls: ['api-errors.har.gz entry 13: PUT /api/v1/tasks/10/assignees']
        record: 'Record the whole list of user, every page and without filters: at the start, and below each new parent.'
    evidence:
      - 'api-filters.har.gz entry 10: PUT /api/v1/tasks/3/assignees'
      - 'api-people.har.gz entry 53: PUT /api/v1/tasks/10/assignees'
      - 'ui-editing.har.gz entry 43: PUT /api/v1/tasks/12/assignees'
    example: {path: /api/v1/tasks/3/assignees, body: {user_id: 1}}

  DELETE /api/v1/tasks/{task}/assignees/{assignee}:
    verdict: served
    action: act
    entity: user
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    find: {task: '=row("task", path.task)', assignee: '=row("user", path.assignee)', this: =assignee}
    checks:
      - when: =not task
        reason: unknown-reference
        detail: The task that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: ofJSAwdZNULaLpAtnJRtRpFyFCEaknVg
          body: {code: 4002, message: This task does not exist}
      - when: =not assignee
        reason: unknown-reference
        detail: The assignee that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: GJTjehCFxJLzJgtCQYlhNlZwQpgPEJOG
          body: {code: 8002, message: This user does not exist.}
      - when: =not has(task.assignees, assignee.id)
        reason: unrecorded-error
        detail: No recording shows this call for entities that are not linked.
    accepts: {path/task: {format: whole}, path/assignee: {format: whole}}
    effects:
      - {action: update, type: user, name: this, target: =this}
      - action: update
        type: task
        target: =task
        set: {assignees: '=without(old.assignees, assignee.id)', updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}
      - action: update
        type: task
        target: =related("task", "created_by", this.id)
        set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}
    answer:
      status: 200
      headers: {cache-control: no-store, content-type: application/json, x-request-id: peusiFNaqtNuAbxCWIzvugcVCqkhQCfH}
      body: {message: Successfully deleted.}
    evidence:
      - 'api-people.har.gz entry 15: DELETE /api/v1/tasks/16/assignees/1'
      - 'api-people.har.gz entry 40: DELETE /api/v1/tasks/8/assignees/1'
      - 'api-people.har.gz entry 57: DELETE /api/v1/tasks/10/assignees/1'
    example: {path: /api/v1/tasks/16/assignees/1}

  GET /api/v1/tasks/{task}/comments:
    verdict: served
    action: list
    entity: comment
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    find: {task: '=row("task", path.task)'}
    checks:
      - when: =not task
        answer:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: AWJSXdjtIxEKcWtifZcYEiFKAxVtAaQi
          body: {code: 4002, message: This task does not exist}
    accepts: {path/task: {format: whole}}
    let:
      found: =agree("order", sort(related("comment", "task", task.id), "_created asc"), sort(related("comment", "task", task.id), "created asc"))
      total: =count(found)
      size: =page_size(found, 50)
      skip: 0
      page: =agree("paging", slice(found, skip, size), found)
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        x-pagination-result-count: =count(page)
        x-pagination-total-pages: =ceil(total / size)
        x-request-id: YWmpjKSQxWAmgYIwxrnDRnPsPVYvnUQV
      body: =show("comment-2", page)
    evidence:
      - 'recording.har entry 14: GET /api/v1/tasks/1/comments'
      - 'api-people.har.gz entry 7: GET /api/v1/tasks/15/comments'
      - 'api-start.har.gz entry 86: GET /api/v1/tasks/12/comments'
    example: {path: /api/v1/tasks/1/comments}

  PUT /api/v1/tasks/{task}/comments:
    verdict: served
    action: create
    entity: comment
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    request_type: application/json
    find: {task: '=row("task", path.task)'}
    checks:
      - when: =not task
        answer:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: qoigmOUqVBsgqDOErpRMgpBDBnGYEwRi
          body: {code: 4002, message: This task does not exist}
      - when: =is_a(body, "object") and not sent(body.comment)
        reason: missing-member
        detail: '`body/comment` is missing, and every recorded call has it.'
        guess:
          status: 400
          headers: {content-type: application/json}
          body: {code: 4001, message: You must provide at least a task title.}
    accepts:
      path/task: {format: whole}
      body: {types: [object], required: true}
      body/comment: {types: [string], format: filled, required: true, field: comment}
      body/max_permission: {values: [null]}
      body/id: {values: [0], field: id}
      body/task_id: {types: [integer], refers: task}
      body/author: {types: [object], field: author}
      body/author/max_permission: {values: [null]}
      body/author/id: {values: [0], field: author}
      body/author/email: {values: ['']}
      body/author/username: {values: ['']}
      body/author/name: {values: ['']}
      body/author/exp: {values: [0]}
      body/author/type: {values: [0]}
      body/author/created: {values: [null], field: created}
      body/author/updated: {values: [null], field: updated}
      body/author/settings: {types: [object], required: true}
      body/author/settings/max_permission: {values: [null]}
      body/author/settings/name: {values: ['']}
      body/author/settings/email_reminders_enabled: {required: true, values: [true]}
      body/author/settings/discoverable_by_name: {values: [false]}
      body/author/settings/discoverable_by_email: {values: [false]}
      body/author/settings/overdue_tasks_reminders_enabled: {required: true, values: [true]}
      body/author/settings/week_start: {values: [0]}
      body/author/settings/timezone: {values: ['']}
      body/author/settings/language: {required: true, values: [en]}
      body/author/settings/frontend_settings: {types: [object], required: true}
      body/author/settings/frontend_settings/play_sound_when_done: {required: true, values: [true]}
      body/author/settings/frontend_settings/quick_add_magic_mode: {required: true, values: [vikunja]}
      body/author/settings/frontend_settings/color_schema: {required: true, values: [auto]}
      body/author/settings/frontend_settings/allow_icon_changes: {required: true, values: [true]}
      body/author/settings/frontend_settings/filter_id_used_on_overview: {values: [null]}
      body/author/settings/frontend_settings/default_view: {required: true, values: [first]}
      body/author/settings/frontend_settings/minimum_priority: {required: true, values: [2]}
      body/author/settings/frontend_settings/date_display: {required: true, values: [relative]}
      body/author/settings/frontend_settings/time_format: {required: true, values: ['24h']}
      body/author/settings/frontend_settings/default_task_relation_type: {required: true, values: [related]}
      body/author/settings/frontend_settings/background_brightness: {values: [null]}
      body/author/settings/frontend_settings/always_show_bucket_task_count: {values: [false]}
      body/author/settings/frontend_settings/show_last_viewed: {required: true, values: [true]}
      body/author/settings/frontend_settings/sidebar_width: {values: [null]}
      body/author/settings/frontend_settings/comment_sort_order: {required: true, values: [asc]}
      body/author/settings/frontend_settings/desktop_quick_entry_shortcut: {required: true, values: [CmdOrCtrl+Shift+A]}
      body/author/settings/frontend_settings/quick_add_default_reminders: {values: [[]]}
      body/author/settings/extra_settings_links: {values: [{}]}
      body/author/bot_owner_id: {values: [0]}
      body/reactions: {types: [object], field: reactions}
      body/created: {values: ['1970-01-01T00:00:00.000Z'], field: created}
      body/updated: {values: ['1970-01-01T00:00:00.000Z'], field: updated}
    effects:
      - action: create
        type: comment
        name: this
        set:
          id: =next("comment.id")
          author: 1
          task: =default(body.task_id, task.id)
          created: =now("YYYY-MM-DDThh:mm:ssZ")
          updated: =now("YYYY-MM-DDThh:mm:ssZ")
          comment: =body.comment
          reactions: null
      - {action: update, type: task, target: =task, set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}}
      - action: update
        type: project
        target: =row("project", task.project_id)
        set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}
    answer:
      status: 201
      headers: {cache-control: no-store, content-type: application/json, x-request-id: fTdDxPfcyMgEgDAnygywfBNmvfjgeLox}
      body: =show("comment-5", this)
    evidence:
      - 'recording.har entry 63: PUT /api/v1/tasks/3/comments'
      - 'ui.har entry 30: PUT /api/v1/tasks/16/comments'
      - 'api-people.har.gz entry 60: PUT /api/v1/tasks/1/comments'
    example: {path: /api/v1/tasks/3/comments, body: {comment: Winter marble engine ticket timber garden onboarding.}}

  DELETE /api/v1/tasks/{task}/comments/{comment}:
    verdict: served
    action: delete
    entity: comment
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    find:
      task: =row("task", path.task)
      comment: =one(where(list(row("comment", path.comment)), has(it.task, task.id)))
      this: =comment
    checks:
      - when: =not task
        reason: unknown-reference
        detail: The task that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: ofJSAwdZNULaLpAtnJRtRpFyFCEaknVg
          body: {code: 4002, message: This task does not exist}
      - when: =not comment
        answer:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mwuJZFjkkrqZlZsdvuxOYXTLlkmCGPIN
          body: {code: 4015, message: This task comment does not exist}
    accepts: {path/task: {format: whole}, path/comment: {format: whole}}
    effects:
      - {action: update, type: task, target: =task, set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}}
      - {action: delete, type: comment, target: =this}
    answer:
      status: 200
      headers: {cache-control: no-store, content-type: application/json, x-request-id: LXNNTexMCRImLKCrpLxeufIUGeClOjGn}
      body: {message: Successfully deleted.}
    evidence:
      - 'api-people.har.gz entry 6: DELETE /api/v1/tasks/15/comments/5'
      - 'api-people.har.gz entry 32: DELETE /api/v1/tasks/3/comments/6'
      - 'api-people.har.gz entry 65: DELETE /api/v1/tasks/1/comments/7'
    example: {path: /api/v1/tasks/15/comments/5}

  GET /api/v1/tasks/{task}/comments/{comment}:
    verdict: served
    action: read
    entity: comment
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    find:
      task: =row("task", path.task)
      comment: =one(where(list(row("comment", path.comment)), has(it.task, task.id)))
    checks:
      - when: =not task
        reason: unknown-reference
        detail: The task that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: ofJSAwdZNULaLpAtnJRtRpFyFCEaknVg
          body: {code: 4002, message: This task does not exist}
      - when: =not comment
        answer:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: iwjgmyZyrzZlzAHKvXuraVEaNLBlZWwe
          body: {code: 4015, message: This task comment does not exist}
    accepts: {path/task: {format: whole}, path/comment: {format: whole}}
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        x-max-permission: '2'
        x-request-id: wldHciFkbjKGYbPcTAhzUrReSshPMiab
      body: =show("comment", comment)
    evidence:
      - 'recording.har entry 35: GET /api/v1/tasks/1/comments/1'
      - 'recording.har entry 64: GET /api/v1/tasks/3/comments/5'
      - 'api-people.har.gz entry 63: GET /api/v1/tasks/1/comments/7'
    example: {path: /api/v1/tasks/1/comments/1}

  POST /api/v1/tasks/{task}/comments/{comment}:
    verdict: served
    action: update
    entity: comment
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    request_type: application/json
    find:
      task: =row("task", path.task)
      comment: =one(where(list(row("comment", path.comment)), has(it.task, task.id)))
      this: =comment
    checks:
      - when: =not task
        reason: unknown-reference
        detail: The task that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: ofJSAwdZNULaLpAtnJRtRpFyFCEaknVg
          body: {code: 4002, message: This task does not exist}
      - when: =not comment
        reason: unknown-reference
        detail: The comment that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mwuJZFjkkrqZlZsdvuxOYXTLlkmCGPIN
          body: {code: 4015, message: This task comment does not exist}
    accepts:
      path/task: {format: whole}
      path/comment: {format: whole}
      body: {types: [object], required: true}
      body/comment: {types: [string], format: filled, required: true, field: comment}
    effects:
      - action: update
        type: comment
        name: this
        target: =this
        set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")', comment: =body.comment}
      - {action: update, type: task, target: =task, set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}}
    answer:
      status: 200
      headers: {cache-control: no-store, content-type: application/json, x-request-id: fuHMluKimWisaRgDufEBiOTKNBoeMOlG}
      body: =show("comment-3", this)
    evidence:
      - 'api-people.har.gz entry 3: POST /api/v1/tasks/15/comments/5'
      - 'api-people.har.gz entry 29: POST /api/v1/tasks/3/comments/6'
      - 'api-people.har.gz entry 62: POST /api/v1/tasks/1/comments/7'
    example: {path: /api/v1/tasks/15/comments/5, body: {comment: Juniper quartz fjord thistle cedar}}

  GET /api/v1/tasks/{task}/labels:
    verdict: served
    action: list
    entity: label
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    find: {task: '=row("task", path.task)'}
    checks:
      - when: =not task
        reason: unknown-reference
        detail: The task that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: ofJSAwdZNULaLpAtnJRtRpFyFCEaknVg
          body: {code: 4002, message: This task does not exist}
    accepts: {path/task: {format: whole}}
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        x-pagination-result-count: =count(agree("order of labels", sort(row("label", task.labels), "_created asc"), sort(row("label", task.labels), "created asc"), row("label", task.labels)))
        x-pagination-total-pages: =when(count(agree("order of labels", sort(row("label", task.labels), "_created asc"), sort(row("label", task.labels), "created asc"), row("label", task.labels))), 1, 0)
        x-request-id: YLNCbFOSYWwQFMJKSYliTagDQHIGgynR
      body: =show("label", agree("order of labels", sort(row("label", task.labels), "_created asc"), sort(row("label", task.labels), "created asc"), row("label", task.labels)))
    evidence:
      - 'api-people.har.gz entry 20: GET /api/v1/tasks/11/labels'
      - 'api-start.har.gz entry 42: GET /api/v1/tasks/1/labels'
      - 'api-start.har.gz entry 87: GET /api/v1/tasks/12/labels'
    example: {path: /api/v1/tasks/11/labels}

  PUT /api/v1/tasks/{task}/labels:
    verdict: served
    action: act
    entity: task
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    request_type: application/json
    find: {task: '=row("task", path.task)', this: =task}
    checks:
      - when: =not task
        answer:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: YeZpkdTndzzQSQIWgBWRxSCEYPVjgZWY
          body: {code: 4002, message: This task does not exist}
      - when: =count(row("label", list(body.label_id))) < count(distinct(list(body.label_id)))
        answer:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: iPxNywczMfYzmnthBNJMtyzDhofIPizJ
          body: {code: 8002, message: This label does not exist.}
      - when: =has(this.labels, body.label_id)
        answer:
          status: 400
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: scJunKJBdcmrKrBypOknfWpKOJfAMDqa
          body: {code: 8001, message: This label already exists on the task.}
      - when: =has(this.labels, body.label_id)
        reason: unrecorded-error
        detail: No recording shows this call for entities that are already linked.
    accepts:
      path/task: {format: whole}
      body: {types: [object], required: true}
      body/label_id: {types: [integer], required: true, refers: label, field: labels}
      body/max_permission: {values: [null], same: =this.max_permission, field: max_permission}
      body/id: {values: [0], same: =this.id, field: id}
      body/task_id: {same: =task.id}
    effects:
      - action: update
        type: task
        name: this
        target: =this
        set: {labels: '=plus(old.labels, body.label_id)', updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}
      - action: update
        type: project
        target: =row("project", this.project_id)
        set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}
      - action: doubt
        type: task
        target: =this
        set: {max_permission: '=default(body.max_permission, old.max_permission)'}
    answer:
      status: 201
      headers: {cache-control: no-store, content-type: application/json, x-request-id: uOfyyklWKuWuVbThwDoxemnLhcmYHAzA}
      body: {label_id: =body.label_id, created: '=now("YYYY-MM-DDThh:mm:ss.fffffffffZ")'}
    evidence:
      - 'recording.har entry 56: PUT /api/v1/tasks/4/labels'
      - 'api-people.har.gz entry 19: PUT /api/v1/tasks/11/labels'
      - 'ui-editing.har.gz entry 36: PUT /api/v1/tasks/12/labels'
    example: {path: /api/v1/tasks/4/labels, body: {label_id: 3}}

  DELETE /api/v1/tasks/{task}/labels/{label}:
    verdict: served
    action: act
    entity: label
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    find: {task: '=row("task", path.task)', label: '=row("label", path.label)', this: =label}
    checks:
      - when: =not task
        reason: unknown-reference
        detail: The task that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: ofJSAwdZNULaLpAtnJRtRpFyFCEaknVg
          body: {code: 4002, message: This task does not exist}
      - when: =not label
        reason: unknown-reference
        detail: The label that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: GJTjehCFxJLzJgtCQYlhNlZwQpgPEJOG
          body: {code: 8002, message: This label does not exist.}
      - when: =not has(task.labels, label.id)
        reason: unrecorded-error
        detail: No recording shows this call for entities that are not linked.
    accepts: {path/task: {format: whole}, path/label: {format: whole}}
    effects:
      - {action: update, type: label, name: this, target: =this}
      - action: update
        type: task
        target: =task
        set: {labels: '=without(old.labels, label.id)', updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}
      - action: update
        type: project
        target: =row("project", task.project_id)
        set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}
    answer:
      status: 200
      headers: {cache-control: no-store, content-type: application/json, x-request-id: oJhRdYnAqrqWSvXPYHuubWaBiQgpfKrN}
      body: {message: Successfully deleted.}
    evidence:
      - 'recording.har entry 61: DELETE /api/v1/tasks/10/labels/2'
      - 'recording.har entry 162: DELETE /api/v1/tasks/25/labels/4'
      - 'api-people.har.gz entry 74: DELETE /api/v1/tasks/12/labels/7'
    example: {path: /api/v1/tasks/10/labels/2}

  GET /api/v1/teams:
    verdict: served
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    evidence: ['ui-tour.har.gz entry 9: GET /api/v1/teams?page=1']
    example: {path: /api/v1/teams, query: {page: '1'}}

  GET /api/v1/tokens:
    verdict: served
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    evidence: ['ui-tour.har.gz entry 14: GET /api/v1/tokens?page=1']
    example: {path: /api/v1/tokens, query: {page: '1'}}

  GET /api/v1/user:
    verdict: served
    action: read
    entity: user
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    answer:
      status: 200
      headers: {cache-control: no-store, content-type: application/json, x-request-id: SvzaJanBjKBQRYLehhSgmPcCmAFUXJDD}
      body: =show("user-3", row("user", 1))
    evidence:
      - 'recording.har entry 1: GET /api/v1/user'
      - 'ui-editing.har.gz entry 2: GET /api/v1/user'
      - 'ui-tree.har.gz entry 2: GET /api/v1/user'
    example: {path: /api/v1/user}

  GET /api/v1/user/bots:
    verdict: served
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    stale_after: ['DELETE /api/v1/tasks/{task}/assignees/{assignee}', POST /api/v1/user/settings/general]
    evidence: ['ui-tour.har.gz entry 16: GET /api/v1/user/bots?page=1']
    example: {path: /api/v1/user/bots, query: {page: '1'}}

  GET /api/v1/user/export:
    verdict: served
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    evidence: ['ui-tour.har.gz entry 13: GET /api/v1/user/export']
    example: {path: /api/v1/user/export}

  GET /api/v1/user/sessions:
    verdict: served
    action: list
    entity: session
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    accepts: {query/page: {format: positive}}
    let:
      found: =agree("order", sort(rows("session"), "_created asc"), sort(rows("session"), "_created desc"))
      total: =count(found)
      size: =page_size(found, 50)
      number: =default(number(query.page), 1)
      skip: =(number - 1) * size
      page: =agree("paging", slice(found, skip, size), found)
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        x-pagination-result-count: =count(page)
        x-pagination-total-pages: =agree("pages", ceil(total / size), when(total, ceil(total / size), 1))
        x-request-id: QwMYkpnmrAKIRZoRDuLwGkrTSnTavRZK
      body: =show("session", page)
    evidence: ['ui-tour.har.gz entry 15: GET /api/v1/user/sessions?page=1']
    example: {path: /api/v1/user/sessions, query: {page: '1'}}

  GET /api/v1/user/settings/avatar:
    verdict: served
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    evidence: ['ui-tour.har.gz entry 11: GET /api/v1/user/settings/avatar']
    example: {path: /api/v1/user/settings/avatar}

  POST /api/v1/user/settings/general:
    verdict: served
    action: update
    entity: user
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    request_type: application/json
    find: {this: '=row("user", 1)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The entity that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: GJTjehCFxJLzJgtCQYlhNlZwQpgPEJOG
          body: {code: 8002, message: This user does not exist.}
    accepts:
      body: {types: [object], required: true}
      body/max_permission: {values: [null]}
      body/name: {types: [string], required: true, field: name}
      body/email_reminders_enabled:
        same: =this["settings.email_reminders_enabled"]
        field: settings.email_reminders_enabled
      body/discoverable_by_name: {same: '=this["settings.discoverable_by_name"]', field: settings.discoverable_by_name}
      body/discoverable_by_email:
        same: =this["settings.discoverable_by_email"]
        field: settings.discoverable_by_email
      body/overdue_tasks_reminders_enabled:
        same: =this["settings.overdue_tasks_reminders_enabled"]
        field: settings.overdue_tasks_reminders_enabled
      body/overdue_tasks_reminders_time:
        same: =this["settings.overdue_tasks_reminders_time"]
        field: settings.overdue_tasks_reminders_time
      body/default_project_id: {same: '=this["settings.default_project_id"]', field: settings.default_project_id}
      body/week_start: {same: '=this["settings.week_start"]', field: settings.week_start}
      body/timezone: {same: '=this["settings.timezone"]', field: settings.timezone}
      body/language: {same: '=this["settings.language"]', field: settings.language}
      body/frontend_settings: {types: [object], required: true, field: settings.frontend_settings}
      body/extra_settings_links: {same: '=this["settings.extra_settings_links"]', field: settings.extra_settings_links}
    effects:
      - action: update
        type: user
        name: this
        target: =this
        set:
          name: =body.name
          settings.name: =body.name
          settings.frontend_settings: =body.frontend_settings
          updated: =now("YYYY-MM-DDThh:mm:ssZ")
    answer:
      status: 200
      headers: {cache-control: no-store, content-type: application/json, x-request-id: NHCwhJwNKNFysnzbBAHFDtsKrjEzPbTE}
      body: {message: The settings were updated successfully.}
    evidence:
      - 'ui-labels.har.gz entry 29: POST /api/v1/user/settings/general'
      - 'ui-labels.har.gz entry 40: POST /api/v1/user/settings/general'
      - 'ui-labels.har.gz entry 47: POST /api/v1/user/settings/general'
    example:
      path: /api/v1/user/settings/general
      body:
        max_permission: null
        name: Robin Example
        email_reminders_enabled: false
        discoverable_by_name: false
        discoverable_by_email: false
        overdue_tasks_reminders_enabled: true
        overdue_tasks_reminders_time: '9:00'
        default_project_id: 1
        week_start: 0
        timezone: GMT
        language: ''
        frontend_settings:
          play_sound_when_done: true
          quick_add_magic_mode: vikunja
          color_schema: auto
          allow_icon_changes: true
          date_display: relative
          time_format: '24h'
          default_task_relation_type: related
          background_brightness: null
          show_last_viewed: true
          sidebar_width: null
          comment_sort_order: asc
          desktop_quick_entry_shortcut: CmdOrCtrl+Shift+A
          filter_id_used_on_overview: null
          default_view: first
          minimum_priority: 2
          always_show_bucket_task_count: false
          quick_add_default_reminders: []
          time_tracking_default_start: '09:00'
        extra_settings_links: {}

  GET /api/v1/user/settings/totp:
    verdict: served
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    evidence: ['ui-tour.har.gz entry 12: GET /api/v1/user/settings/totp']
    example: {path: /api/v1/user/settings/totp}

  GET /api/v1/user/timezones:
    verdict: served
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    stale_after: ['DELETE /api/v1/tasks/{task}/assignees/{assignee}', POST /api/v1/user/settings/general]
    evidence: ['ui-tour.har.gz entry 10: GET /api/v1/user/timezones']
    example: {path: /api/v1/user/timezones}

  POST /api/v1/user/token/refresh:
    verdict: served
    action: act
    credentials: ['cookie:vikunja_refresh_token']
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        set-cookie:
          - vikunja_refresh_token=phhyoio-rtqywghnzt; Path=/api/v1/user/token/refresh; Max-Age=259200; HttpOnly; SameSite=Lax
        x-ratelimit-limit: '100000'
        x-request-id: JhljceaDvLDJXbHToURYhXtyaqpSsXQL
      body:
        token: =jwt("eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJleHAiOjE3OTgxOTA5MTIsImlkIjoxLCJpc19hZG1pbiI6ZmFsc2UsImp0aSI6IjE2MTY1ZGVkLWMxMmItNDAwYy05ZTVjLTlmMTBkNGQ4OWEwZSIsInNpZCI6ImY5MWYyOWExLWRhMmYtNGZmMS04MjNmLTZmOGYwOWYxOWMwYyIsInR5cGUiOjEsInVzZXJuYW1lIjoiZGVtbyJ9.AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA", 600)
    evidence:
      - 'ui.har entry 9: POST /api/v1/user/token/refresh'
      - 'ui-editing.har.gz entry 18: POST /api/v1/user/token/refresh'
      - 'ui-tree.har.gz entry 18: POST /api/v1/user/token/refresh'
    example: {path: /api/v1/user/token/refresh}

  GET /api/v2/projects:
    verdict: served
    action: list
    entity: project
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    let:
      found: =agree("order", sort(rows("project"), "_created asc"), sort(rows("project"), "created asc"))
      total: =count(found)
      size: 50
      skip: 0
      page: =agree("paging", slice(found, skip, size), found)
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        link: </api/v2/schemas/PaginatedProject.json>; rel="describedBy"
        x-request-id: VbufeSgRmTSppMDgdaXlUZRufznwBptl
      body:
        $schema: http://127.0.0.1:3456/api/v2/schemas/PaginatedProject.json
        items: '=plus(show("project-4", page), [{"id": -2, "title": "My Open Tasks", "description": "", "identifier": "", "hex_color": "", "parent_project_id": 0, "owner": {"id": 1, "name": "", "username": "demo", "created": "0001-01-01T00:00:00Z", "updated": "0001-01-01T00:00:00Z"}, "is_archived": false, "background_information": null, "background_blur_hash": "", "is_favorite": false, "position": 0, "views": [{"id": 5, "title": "List", "project_id": -2, "view_kind": "list", "filter": null, "position": 100, "bucket_configuration_mode": "none", "bucket_configuration": null, "default_bucket_id": 0, "done_bucket_id": 0, "updated": "2026-12-25T08:36:06Z", "created": "2026-12-25T08:36:06Z"}, {"id": 6, "title": "Gantt", "project_id": -2, "view_kind": "gantt", "filter": null, "position": 200, "bucket_configuration_mode": "none", "bucket_configuration": null, "default_bucket_id": 0, "done_bucket_id": 0, "updated": "2026-12-25T08:36:06Z", "created": "2026-12-25T08:36:06Z"}, {"id": 7, "title": "Table", "project_id": -2, "view_kind": "table", "filter": null, "position": 300, "bucket_configuration_mode": "none", "bucket_configuration": null, "default_bucket_id": 0, "done_bucket_id": 0, "updated": "2026-12-25T08:36:06Z", "created": "2026-12-25T08:36:06Z"}, {"id": 8, "title": "Kanban", "project_id": -2, "view_kind": "kanban", "filter": null, "position": 400, "bucket_configuration_mode": "manual", "bucket_configuration": null, "default_bucket_id": 4, "done_bucket_id": 6, "updated": "2026-12-25T08:36:06Z", "created": "2026-12-25T08:36:06Z"}], "max_permission": null, "created": "2026-12-25T08:36:06Z", "updated": "2026-12-25T08:36:06Z"}])'
        total: =total
        page: =floor(skip / size) + 1
        per_page: =size
        total_pages: =agree("pages", ceil(total / size), when(total, ceil(total / size), 1))
    evidence: ['api-start.har.gz entry 5: GET /api/v2/projects']
    example: {path: /api/v2/projects}

  GET /api/v2/projects/{project}:
    verdict: served
    action: read
    entity: project
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    find: {project: '=row("project", path.project)'}
    checks:
      - when: =not project
        reason: unknown-reference
        detail: The project that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/problem+json
            link: </api/v2/schemas/VikunjaErrorModel.json>; rel="describedBy"
            x-request-id: lwiVdrcWGvGTGQuZcaEAeuFnrlpyKQHl
          body:
            $schema: http://127.0.0.1:3456/api/v2/schemas/VikunjaErrorModel.json
            title: Not Found
            status: 404
            detail: This project does not exist.
            code: 3001
    accepts: {path/project: {format: whole}}
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        link: </api/v2/schemas/ProjectReadBody.json>; rel="describedBy"
        x-request-id: ejmVMXbsOsoyNQaUkuoNcVgNurzcfbJA
      body: =show("project-2", project)
    evidence:
      - 'api-nesting.har.gz entry 20: GET /api/v2/projects/5'
      - 'api-nesting.har.gz entry 75: GET /api/v2/projects/8'
      - 'api-start.har.gz entry 38: GET /api/v2/projects/3'
    example: {path: /api/v2/projects/5}

  PATCH /api/v2/projects/{project}:
    verdict: served
    action: update
    entity: project
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    request_type: application/merge-patch+json
    find: {project: '=row("project", path.project)', this: =project}
    checks:
      - when: =not project
        reason: unknown-reference
        detail: The project that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/problem+json
            link: </api/v2/schemas/VikunjaErrorModel.json>; rel="describedBy"
            x-request-id: lwiVdrcWGvGTGQuZcaEAeuFnrlpyKQHl
          body:
            $schema: http://127.0.0.1:3456/api/v2/schemas/VikunjaErrorModel.json
            title: Not Found
            status: 404
            detail: This project does not exist.
            code: 3001
    accepts:
      path/project: {format: whole}
      body: {types: [object], required: true}
      body/title: {types: [string], field: title}
      body/is_archived: {types: [boolean], field: is_archived}
      body/parent_project_id: {types: [integer], refers: project, field: parent_project_id}
    effects:
      - action: update
        type: project
        name: this
        target: =this
        set:
          parent_project_id: =default(body.parent_project_id, old.parent_project_id)
          is_archived: =default(body.is_archived, old.is_archived)
          title: =default(body.title, old.title)
          updated: =now("YYYY-MM-DDThh:mm:ssZ")
      - action: update
        type: project
        target: =related("project", "parent_project_id", this.id)
        set: {is_archived: false, updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        link: </api/v2/schemas/Project.json>; rel="describedBy"
        x-request-id: jeROmABBrdXPFMecuuUEryUUWlVdVOMW
      body: =show("project-5", this)
    evidence:
      - 'api-nesting.har.gz entry 19: PATCH /api/v2/projects/5'
      - 'api-nesting.har.gz entry 69: PATCH /api/v2/projects/8'
      - 'api-nesting.har.gz entry 125: PATCH /api/v2/projects/11'
    example: {path: /api/v2/projects/5, body: {title: Cedar iris}}

  GET /api/v2/projects/{project}/tasks:
    verdict: served
    action: list
    entity: task
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    find: {project: '=row("project", path.project)'}
    checks:
      - when: =not project
        reason: unknown-reference
        detail: The project that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/problem+json
            link: </api/v2/schemas/VikunjaErrorModel.json>; rel="describedBy"
            x-request-id: lwiVdrcWGvGTGQuZcaEAeuFnrlpyKQHl
          body:
            $schema: http://127.0.0.1:3456/api/v2/schemas/VikunjaErrorModel.json
            title: Not Found
            status: 404
            detail: This project does not exist.
            code: 3001
    accepts:
      path/project: {format: whole}
      query/per_page: {format: positive}
      query/page: {format: positive}
      query/filter: {}
      query/sort_by: {}
      query/order_by: {}
    let:
      found: '=sort(where(related("task", "project_id", project.id), empty(query.filter) or matches(it, query.filter, ["* !=", "* <", "* <=", "* =", "* >", "* >=", "assignees in", "labels in", "no equal clocks", "or", "priority in", "priority not in", "project in", "title like"], {"project": it.project_id, "assignees": each(list(row("user", it.assignees)), it.username)}, query.filter_include_nulls == "true")), when(not empty(query.sort_by) or sent(query.order_by), plus(ordering(query.sort_by, query.order_by, {"due_date": "due_date empty-last", "id": "id", "priority": "priority", "done": "done", "start_date": "start_date empty-last", "end_date": "end_date empty-last", "index": "index", "percent_done": "percent_done", "project_id": "project_id", "title": "title nocase", "updated": "updated", "created": "created", "relevance": "_created", "repeat_after": "repeat_after", "repeat_mode": "repeat_mode", "cover_image_attachment_id": "cover_image_attachment_id", "is_favorite": "is_favorite", "bucket_id": "bucket_id", "position": "position", "$schema": "$schema nocase", "max_permission": "max_permission"}), ["_created asc"]), ["_created asc"]))'
      total: =count(found)
      size: =min([default(number(query.per_page), 50), 50])
      number: =default(number(query.page), 1)
      skip: =(number - 1) * size
      page: =slice(found, skip, size)
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        link: </api/v2/schemas/PaginatedTask.json>; rel="describedBy"
        x-request-id: iaPsOHnqmcaxuqcxwmlibvBwDvpThEZQ
      body:
        $schema: http://127.0.0.1:3456/api/v2/schemas/PaginatedTask.json
        items: =show("task-3", page)
        total: =total
        page: =number
        per_page: =size
        total_pages: =ceil(total / size)
    gaps:
      - reason: unseen-type
        field: due_date
        detail: 'No rule explains this filter on `due_date`: ''now+30d'' is no clock.'
        calls: ['api-filters.har.gz entry 68: GET /api/v2/projects/2/tasks?filter=due_date+%3C+now%2B30d']
        record: Record GET /api/v2/projects/{project}/tasks again.
    evidence:
      - 'recording.har entry 45: GET /api/v2/projects/2/tasks'
      - 'api-pages.har.gz entry 12: GET /api/v2/projects/4/tasks'
      - 'api-sorts.har.gz entry 123: GET /api/v2/projects/2/tasks?sort_by=priority&sort_by=due_date&order_by=asc&order_by=desc'
    example: {path: /api/v2/projects/2/tasks}

  POST /api/v2/projects/{project}/tasks/bulk:
    verdict: served
    action: create
    entity: task
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    request_type: application/json
    find: {project: '=row("project", path.project)'}
    checks:
      - when: =not project
        answer:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/problem+json
            link: </api/v2/schemas/VikunjaErrorModel.json>; rel="describedBy"
            x-request-id: lwiVdrcWGvGTGQuZcaEAeuFnrlpyKQHl
          body:
            $schema: http://127.0.0.1:3456/api/v2/schemas/VikunjaErrorModel.json
            title: Not Found
            status: 404
            detail: This project does not exist.
            code: 3001
      - when: =is_a(body.tasks, "array") and count(body.tasks) == 0
        reason: fixed-value
        detail: No recorded call sends an empty array.
    accepts:
      path/project: {format: whole}
      body: {types: [object], required: true}
      body/tasks: {types: [array], required: true}
      body/tasks/*: {types: [object]}
      body/tasks/*/title: {types: [string], format: filled, required: true, field: title}
      body/tasks/*/description: {types: [string], field: description}
      body/tasks/*/priority: {types: [integer], field: priority}
      body/tasks/*/due_date: {types: ['null', string], format: utc-seconds, field: due_date}
      body/tasks/*/done: {values: [false], field: done}
      body/tasks/*/start_date: {types: ['null', string], format: utc-seconds, field: start_date}
      body/tasks/*/end_date: {types: ['null', string], format: utc-seconds, field: end_date}
      body/tasks/*/hex_color: {types: [string], field: hex_color}
      body/tasks/*/percent_done: {types: [number], field: percent_done}
      body/tasks/*/repeat_after: {values: [0], field: repeat_after}
      body/tasks/*/repeat_mode: {values: [0], field: repeat_mode}
      body/tasks/*/is_favorite: {types: [boolean], field: is_favorite}
      body/tasks/*/bucket_id: {values: [0], field: bucket_id}
      body/tasks/*/assignees: {values: [[]], field: assignees}
      body/tasks/*/reminders: {values: [[]], field: reminders}
    effects:
      - action: create
        type: task
        name: this
        each: =body.tasks
        set:
          id: =next("task.id")
          project_id: =project.id
          subscription: =absent
          created_by: 1
          reminders: null
          hex_color: =default(item.hex_color, "")
          priority: =default(item.priority, 0)
          percent_done: =default(item.percent_done, 0)
          index: =next("task.index", new.project_id)
          labels: []
          buckets: '=lookup(project.id, {"2": [7], "3": [10]})'
          done: false
          is_favorite: =default(item.is_favorite, false)
          due_date: =filled(item.due_date, "0001-01-01T00:00:00Z")
          start_date: =filled(item.start_date, "0001-01-01T00:00:00Z")
          end_date: =filled(item.end_date, "0001-01-01T00:00:00Z")
          title: =item.title
          description: =default(item.description, "")
          attachments: null
          reactions: null
          repeat_after: 0
          repeat_mode: 0
          cover_image_attachment_id: 0
          bucket_id: 0
          assignees: []
          related_tasks: {}
          done_at: '0001-01-01T00:00:00Z'
          created: =now("YYYY-MM-DDThh:mm:ssZ")
          updated: =now("YYYY-MM-DDThh:mm:ssZ")
          position: =when(count(body.tasks) == 1, filled(min(each(seen(related("task", "project_id", new.project_id)), known(it.position))) / 2, max(each(seen(related("task", "created_by", new.created_by)), known(it.position)))), unknown("task.position", 2048))
          $schema: http://127.0.0.1:3456/api/v2/schemas/TaskReadOneBody.json
          max_permission: 2
      - {action: update, type: project, target: =project, set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}}
    answer:
      status: 201
      headers: {cache-control: no-store, content-type: application/json, x-request-id: pqLzMAdtWHqKhxLFHWlJesNdNYdvmonM}
      body: {tasks: '=show("task-8", this)'}
    gaps:
      - reason: unexplained-field
        field: task.position
        detail: No one rule gives `task.position` its recorded values, such as 2048 and 1024.
        calls:
          - 'ui.har entry 12: POST /api/v2/projects/2/tasks/bulk'
          - 'ui.har entry 41: POST /api/v2/projects/2/tasks/bulk'
        record: More recording is unlikely to help. Give a function for it with --functions, or a rule in overrides.yaml.
        table:
          wanted: [393216, 983040, 1572864, 2162688, 309.1320754716981, 2241.2075471698113, 8192, 2048]
          item:
            - {title: Quartz 6, priority: 1}
            - {title: Fjord 15, priority: 4}
            - {title: Prairie 24, priority: 0}
            - {title: Basil 33, priority: 5}
            - {title: Garden 4, priority: 1}
            - {title: Fjord 29, priority: 3}
            - title: Turn the compost
              description: ''
              done: false
              due_date: null
              start_date: null
              end_date: null
              priority: 0
              hex_color: ''
              percent_done: 0
              repeat_after: 0
              repeat_mode: 0
              is_favorite: false
              bucket_id: 0
              assignees: []
              reminders: []
            - title: Compress the photos
              description: ''
              done: false
              due_date: null
              start_date: null
              end_date: null
              priority: 0
              hex_color: ''
              percent_done: 0
              repeat_after: 0
              repeat_mode: 0
              is_favorite: false
              bucket_id: 0
              assignees: []
              reminders: []
          item.title:
            - Quartz 6
            - Fjord 15
            - Prairie 24
            - Basil 33
            - Garden 4
            - Fjord 29
            - Turn the compost
            - Compress the photos
          item.description: [null, null, null, null, null, null, '', '']
          item.priority: [1, 4, 0, 5, 1, 3, 0, 0]
          item.done: [null, null, null, null, null, null, false, false]
          item.hex_color: [null, null, null, null, null, null, '', '']
          item.percent_done: [null, null, null, null, null, null, 0, 0]
          item.repeat_after: [null, null, null, null, null, null, 0, 0]
          item.repeat_mode: [null, null, null, null, null, null, 0, 0]
          item.is_favorite: [null, null, null, null, null, null, false, false]
          item.bucket_id: [null, null, null, null, null, null, 0, 0]
          item.assignees: [null, null, null, null, null, null, [], []]
          item.reminders: [null, null, null, null, null, null, [], []]
          project.id: [4, 4, 4, 4, 2, 2, 4, 2]
          new.id: [20, 29, 38, 47, 71, 96, 18, 15]
          new.title:
            - Quartz 6
            - Fjord 15
            - Prairie 24
            - Basil 33
            - Garden 4
            - Fjord 29
            - Turn the compost
            - Compress the photos
          new.project_id: [4, 4, 4, 4, 2, 2, 4, 2]
          new.priority: [1, 4, 0, 5, 1, 3, 0, 0]
          new.index: [6, 15, 24, 33, 11, 36, 4, 8]
          new.created:
            - '2026-12-29T20:09:26Z'
            - '2026-12-29T20:09:26Z'
            - '2026-12-29T20:09:26Z'
            - '2026-12-29T20:09:26Z'
            - '2026-12-29T20:09:30Z'
            - '2026-12-29T20:09:30Z'
            - '2026-12-29T20:14:00Z'
            - '2026-12-29T20:09:01Z'
          new.updated:
            - '2026-12-29T20:09:26Z'
            - '2026-12-29T20:09:26Z'
            - '2026-12-29T20:09:26Z'
            - '2026-12-29T20:09:26Z'
            - '2026-12-29T20:09:30Z'
            - '2026-12-29T20:09:30Z'
            - '2026-12-29T20:14:00Z'
            - '2026-12-29T20:09:01Z'
          row("project", new.project_id).title:
            - Quartz olive
            - Quartz olive
            - Quartz olive
            - Quartz olive
            - Website
            - Website
            - Allotment
            - Website
          row("project", new.project_id).description:
            - ''
            - ''
            - ''
            - ''
            - Archive meadow travel harbour studio invoice.
            - Archive meadow travel harbour studio invoice.
            - ''
            - Archive meadow travel harbour studio invoice.
          row("project", new.project_id).identifier: ['', '', '', '', WEB, WEB, '', WEB]
          row("project", new.project_id).position: [262144, 262144, 262144, 262144, 131072, 131072, 262144, 131072]
          row("project", new.project_id).views:
            - [17, 18, 19, 20]
            - [17, 18, 19, 20]
            - [17, 18, 19, 20]
            - [17, 18, 19, 20]
            - [9, 10, 11, 12]
            - [9, 10, 11, 12]
            - [17, 18, 19, 20]
            - [9, 10, 11, 12]
          row("project", new.project_id).created:
            - '2026-12-29T20:09:25Z'
            - '2026-12-29T20:09:25Z'
            - '2026-12-29T20:09:25Z'
            - '2026-12-29T20:09:25Z'
            - '2026-12-25T08:36:06Z'
            - '2026-12-25T08:36:06Z'
            - '2026-12-29T20:13:15Z'
            - '2026-12-25T08:36:06Z'
          row("project", new.project_id).updated:
            - '2026-12-29T20:09:25Z'
            - '2026-12-29T20:09:25Z'
            - '2026-12-29T20:09:25Z'
            - '2026-12-29T20:09:25Z'
            - '2026-12-25T08:36:14Z'
            - '2026-12-25T08:36:14Z'
            - '2026-12-29T20:13:50Z'
            - '2026-12-25T08:36:14Z'
          max(each(seen(related("task", "project_id", new.project_id)), known(it.position))):
            - null
            - null
            - null
            - null
            - 65536
            - 65536
            - 65536
            - 65536
          min(each(seen(related("task", "project_id", new.project_id)), known(it.position))):
            - null
            - null
            - null
            - null
            - 4096
            - 4096
            - 16384
            - 4096
          item.due_date: [null, null, null, null, null, null, null, null]
          item.start_date: [null, null, null, null, null, null, null, null]
    evidence:
      - 'recording.har entry 40: POST /api/v2/projects/2/tasks/bulk'
      - 'api-pages.har.gz entry 1: POST /api/v2/projects/4/tasks/bulk'
      - 'ui-finding.har.gz entry 47: POST /api/v2/projects/6/tasks/bulk'
    example:
      path: /api/v2/projects/2/tasks/bulk
      body:
        tasks:
          - title: Bridge saffron copper
            description: Parcel meadow pepper island summit velvet winter.
            priority: 2
            due_date: '2033-04-25T12:00:00Z'

  GET /api/v2/tasks:
    verdict: served
    action: list
    entity: task
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    accepts:
      query/filter: {}
      query/page: {format: positive}
      query/per_page: {format: positive}
      query/sort_by: {}
      query/order_by: {}
      query/q: {}
    let:
      found: '=sort(where(rows("task"), (empty(query.filter) or matches(it, query.filter, ["* !=", "* <", "* <=", "* =", "* >", "* >=", "assignees in", "labels in", "no equal clocks", "or", "priority in", "priority not in", "project in", "title like"], {"project": it.project_id, "assignees": each(list(row("user", it.assignees)), it.username)}, query.filter_include_nulls == "true")) and (empty(query.q) or agree("search", search(query.q, it.title, it.description), search(query.q, it.title, it.description, it.hex_color, it.identifier)))), when(not empty(query.sort_by) or sent(query.order_by), plus(ordering(query.sort_by, query.order_by, {"due_date": "due_date empty-last", "id": "id", "priority": "priority", "done": "done", "start_date": "start_date empty-last", "end_date": "end_date empty-last", "index": "index", "percent_done": "percent_done", "project_id": "project_id", "title": "title nocase", "updated": "updated", "created": "created", "relevance": "_created", "repeat_after": "repeat_after", "repeat_mode": "repeat_mode", "cover_image_attachment_id": "cover_image_attachment_id", "is_favorite": "is_favorite", "bucket_id": "bucket_id", "position": "position", "$schema": "$schema nocase", "max_permission": "max_permission"}), ["_created asc"]), ["_created asc"]))'
      total: =count(found)
      size: =min([default(number(query.per_page), 50), 50])
      number: =default(number(query.page), 1)
      skip: =(number - 1) * size
      page: =slice(found, skip, size)
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        link: </api/v2/schemas/PaginatedTask.json>; rel="describedBy"
        x-request-id: jJtfayHBaoWUiMkUdqAxhOLsZGlUZhmY
      body:
        $schema: http://127.0.0.1:3456/api/v2/schemas/PaginatedTask.json
        items: =show("task-3", page)
        total: =total
        page: =number
        per_page: =size
        total_pages: =ceil(total / size)
    gaps:
      - reason: fixed-value
        field: due_date
        detail: No rule explains what a filter makes of a `due_date` that equals its bound.
        calls: ['api-filters.har.gz entry 97: GET /api/v2/tasks?filter=due_date+%3C%3D+2033-10-08T11:00:00Z']
        record: Record GET /api/v2/tasks again.
    evidence:
      - 'api-filters.har.gz entry 60: GET /api/v2/tasks?filter=done+%3D+true+%26%26+priority+%3C+2+%26%26+due_date+%3E+2030-07-16'
      - 'api-sorts.har.gz entry 39: GET /api/v2/tasks?sort_by=done&sort_by=priority&order_by=desc&order_by=asc'
      - 'api-start.har.gz entry 4: GET /api/v2/tasks'
    example: {path: /api/v2/tasks, query: {filter: done = true && priority < 2 && due_date > 2030-07-16}}

  GET /api/v2/tasks/{task}:
    verdict: served
    action: read
    entity: task
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    find: {task: '=row("task", path.task)'}
    checks:
      - when: =not task
        answer:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/problem+json
            link: </api/v2/schemas/VikunjaErrorModel.json>; rel="describedBy"
            x-request-id: EoUEVRgCEHFOXpxHKURBQTuuxNtPMIRN
          body:
            $schema: http://127.0.0.1:3456/api/v2/schemas/VikunjaErrorModel.json
            title: Not Found
            status: 404
            detail: This task does not exist
            code: 4002
    accepts: {path/task: {format: whole}}
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        link: </api/v2/schemas/TaskReadOneBody.json>; rel="describedBy"
        x-request-id: yhroxZWdgNQpgNxtzRggGnbnJDuemmeA
      body: =show("task-2", task)
    evidence:
      - 'api-patch.har.gz entry 1: GET /api/v2/tasks/5'
      - 'api-patch.har.gz entry 51: GET /api/v2/tasks/11'
      - 'api-start.har.gz entry 85: GET /api/v2/tasks/12'
    example: {path: /api/v2/tasks/5}

  PATCH /api/v2/tasks/{task}:
    verdict: served
    action: update
    entity: task
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    request_type: application/merge-patch+json
    find: {task: '=row("task", path.task)', this: =task}
    checks:
      - when: =not task
        answer:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/problem+json
            link: </api/v2/schemas/VikunjaErrorModel.json>; rel="describedBy"
            x-request-id: elvJBBuMfKQHYbdiaVknkufPPmMOMSms
          body:
            $schema: http://localhost/api/v2/schemas/VikunjaErrorModel.json
            title: Not Found
            status: 404
            detail: This task does not exist
            code: 4002
    accepts:
      path/task: {format: whole}
      body: {types: [object], required: true}
      body/reminders: {types: [array], field: reminders}
      body/reminders/*: {types: [object]}
      body/reminders/*/reminder: {types: [string], format: utc-seconds}
      body/reminders/*/relative_period: {types: [integer]}
      body/reminders/*/relative_to: {types: [string]}
      body/percent_done: {types: [number], field: percent_done}
      body/hex_color: {types: [string], field: hex_color}
      body/description: {types: [string], field: description}
      body/priority: {types: [integer], field: priority}
      body/title: {types: [string], field: title}
      body/done: {types: [boolean], field: done}
      body/start_date: {types: [string], format: utc-seconds, field: start_date}
      body/end_date: {types: [string], format: utc-seconds, field: end_date}
      body/project_id: {types: [integer], refers: project, field: project_id}
      body/due_date: {types: [string], format: utc-seconds, field: due_date}
    effects:
      - action: update
        type: task
        name: this
        target: =this
        set:
          project_id: =default(body.project_id, old.project_id)
          description: =default(body.description, old.description)
          hex_color: =default(body.hex_color, old.hex_color)
          priority: =default(body.priority, old.priority)
          percent_done: =default(body.percent_done, old.percent_done)
          done: =default(body.done, old.done)
          title: =default(body.title, old.title)
          due_date: =default(body.due_date, old.due_date)
          start_date: =default(body.start_date, old.start_date)
          end_date: =default(body.end_date, old.end_date)
          index: =when(new.project_id != old.project_id, give_back("task.index", old.project_id, old.index, next("task.index", new.project_id)), old.index)
          reminders: '=when(sent(body.reminders), each(body.reminders, merge({"reminder": "2032-02-21T12:00:00Z", "relative_period": 0, "relative_to": ""}, it)), old.reminders)'
          done_at: =when(new.done, filled(old.done_at, now("YYYY-MM-DDThh:mm:ssZ")), "0001-01-01T00:00:00Z")
          updated: =filled(new.done_at, now("YYYY-MM-DDThh:mm:ssZ"))
          buckets: =when(new.done != old.done or new.project_id != old.project_id, unknown("task.buckets", known(old.buckets, true)), old.buckets)
      - action: update
        type: project
        target: =row("project", this.project_id)
        set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}
      - action: update
        type: project
        target: =row("project", before.project_id)
        when: =before.project_id != this.project_id
        set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}
    answer:
      status: 200
      headers: {cache-control: no-store, content-type: application/json, x-request-id: nGUWtDjihBuvTJQnrNgRjUyVQYypVLOD}
      body: =show("task-7", this)
    evidence:
      - 'api-patch.har.gz entry 0: PATCH /api/v2/tasks/5'
      - 'api-patch.har.gz entry 37: PATCH /api/v2/tasks/3'
      - 'api-patch.har.gz entry 77: PATCH /api/v2/tasks/8'
    example: {path: /api/v2/tasks/3, body: {percent_done: 0.1, hex_color: bed287}}
scheme: bearer
conventions: true

guessed_routes:
  PATCH /api/v1/tasks/{task}/comments/{comment}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PATCH /api/v1/tasks/{task}/comments/{comment}.
      record: Record PATCH /api/v1/tasks/{task}/comments/{comment}.
    action: update
    entity: comment
    find: {task: '=row("task", path.task)', this: '=row("comment", path.comment)'}
    checks:
      - when: =not task
        answer:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: AWJSXdjtIxEKcWtifZcYEiFKAxVtAaQi
          body: {code: 4002, message: This task does not exist}
      - when: =not this
        reason: unknown-reference
        detail: The comment that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mwuJZFjkkrqZlZsdvuxOYXTLlkmCGPIN
          body: {code: 4015, message: This task comment does not exist}
    effects:
      - {action: update, type: comment, name: this, target: =this, set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("comment", this)'}

  PUT /api/v1/tasks/{task}/comments/{comment}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PUT /api/v1/tasks/{task}/comments/{comment}.
      record: Record PUT /api/v1/tasks/{task}/comments/{comment}.
    action: update
    entity: comment
    find: {task: '=row("task", path.task)', this: '=row("comment", path.comment)'}
    checks:
      - when: =not task
        answer:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: AWJSXdjtIxEKcWtifZcYEiFKAxVtAaQi
          body: {code: 4002, message: This task does not exist}
      - when: =not this
        reason: unknown-reference
        detail: The comment that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mwuJZFjkkrqZlZsdvuxOYXTLlkmCGPIN
          body: {code: 4015, message: This task comment does not exist}
    effects:
      - {action: update, type: comment, name: this, target: =this, set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("comment", this)'}

  PATCH /api/v1/labels/{label}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PATCH /api/v1/labels/{label}.
      record: Record PATCH /api/v1/labels/{label}.
    action: update
    entity: label
    find: {this: '=row("label", path.label)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The label that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: GJTjehCFxJLzJgtCQYlhNlZwQpgPEJOG
          body: {code: 8002, message: This label does not exist.}
    effects: [{action: update, type: label, name: this, target: =this, set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}}]
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("label", this)'}

  PUT /api/v1/labels/{label}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PUT /api/v1/labels/{label}.
      record: Record PUT /api/v1/labels/{label}.
    action: update
    entity: label
    find: {this: '=row("label", path.label)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The label that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: GJTjehCFxJLzJgtCQYlhNlZwQpgPEJOG
          body: {code: 8002, message: This label does not exist.}
    effects: [{action: update, type: label, name: this, target: =this, set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}}]
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("label", this)'}

  PATCH /api/v1/projects/{project}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PATCH /api/v1/projects/{project}.
      record: Record PATCH /api/v1/projects/{project}.
    action: update
    entity: project
    find: {this: '=row("project", path.project)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The project that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: KmvyjNbAvZaNYZAAlUJhCgUEUbqdCjYY
          body: {code: 3001, message: This project does not exist.}
    effects:
      - {action: update, type: project, name: this, target: =this, set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("project", this)'}

  PUT /api/v1/projects/{project}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PUT /api/v1/projects/{project}.
      record: Record PUT /api/v1/projects/{project}.
    action: update
    entity: project
    find: {this: '=row("project", path.project)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The project that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: KmvyjNbAvZaNYZAAlUJhCgUEUbqdCjYY
          body: {code: 3001, message: This project does not exist.}
    effects:
      - {action: update, type: project, name: this, target: =this, set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("project", this)'}

  PATCH /api/v1/tasks/{task}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PATCH /api/v1/tasks/{task}.
      record: Record PATCH /api/v1/tasks/{task}.
    action: update
    entity: task
    find: {this: '=row("task", path.task)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The task that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: ofJSAwdZNULaLpAtnJRtRpFyFCEaknVg
          body: {code: 4002, message: This task does not exist}
    effects: [{action: update, type: task, name: this, target: =this, set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}}]
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("task", this)'}

  PUT /api/v1/tasks/{task}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PUT /api/v1/tasks/{task}.
      record: Record PUT /api/v1/tasks/{task}.
    action: update
    entity: task
    find: {this: '=row("task", path.task)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The task that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: ofJSAwdZNULaLpAtnJRtRpFyFCEaknVg
          body: {code: 4002, message: This task does not exist}
    effects: [{action: update, type: task, name: this, target: =this, set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}}]
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("task", this)'}

  GET /api/v1/projects/{project}/views/{view}/buckets/{bucket}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has GET /api/v1/projects/{project}/views/{view}/buckets/{bucket}.
      record: Record GET /api/v1/projects/{project}/views/{view}/buckets/{bucket}.
    action: read
    entity: bucket
    find:
      project: =row("project", path.project)
      view: =one(where(list(row("view", path.view)), has(it.project_id, project.id)))
      this: =row("bucket", path.bucket)
    checks:
      - when: =not project
        reason: unknown-reference
        detail: The project that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: KmvyjNbAvZaNYZAAlUJhCgUEUbqdCjYY
          body: {code: 3001, message: This project does not exist.}
      - when: =not view
        reason: unknown-reference
        detail: The view that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: iMyqcQRXJZXqegAkgnFrJphxsDfFYPym
          body: {code: 3014, message: This project view does not exist.}
      - when: =not this
        reason: unknown-reference
        detail: The bucket that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: GJTjehCFxJLzJgtCQYlhNlZwQpgPEJOG
          body: {code: 8002, message: This bucket does not exist.}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("bucket-2", this)'}

  PATCH /api/v1/projects/{project}/views/{view}/buckets/{bucket}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PATCH /api/v1/projects/{project}/views/{view}/buckets/{bucket}.
      record: Record PATCH /api/v1/projects/{project}/views/{view}/buckets/{bucket}.
    action: update
    entity: bucket
    find:
      project: =row("project", path.project)
      view: =one(where(list(row("view", path.view)), has(it.project_id, project.id)))
      this: =row("bucket", path.bucket)
    checks:
      - when: =not project
        reason: unknown-reference
        detail: The project that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: KmvyjNbAvZaNYZAAlUJhCgUEUbqdCjYY
          body: {code: 3001, message: This project does not exist.}
      - when: =not view
        reason: unknown-reference
        detail: The view that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: iMyqcQRXJZXqegAkgnFrJphxsDfFYPym
          body: {code: 3014, message: This project view does not exist.}
      - when: =not this
        reason: unknown-reference
        detail: The bucket that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: GJTjehCFxJLzJgtCQYlhNlZwQpgPEJOG
          body: {code: 8002, message: This bucket does not exist.}
    effects: [{action: update, type: bucket, name: this, target: =this}]
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("bucket-2", this)'}

  PUT /api/v1/projects/{project}/views/{view}/buckets/{bucket}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PUT /api/v1/projects/{project}/views/{view}/buckets/{bucket}.
      record: Record PUT /api/v1/projects/{project}/views/{view}/buckets/{bucket}.
    action: update
    entity: bucket
    find:
      project: =row("project", path.project)
      view: =one(where(list(row("view", path.view)), has(it.project_id, project.id)))
      this: =row("bucket", path.bucket)
    checks:
      - when: =not project
        reason: unknown-reference
        detail: The project that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: KmvyjNbAvZaNYZAAlUJhCgUEUbqdCjYY
          body: {code: 3001, message: This project does not exist.}
      - when: =not view
        reason: unknown-reference
        detail: The view that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: iMyqcQRXJZXqegAkgnFrJphxsDfFYPym
          body: {code: 3014, message: This project view does not exist.}
      - when: =not this
        reason: unknown-reference
        detail: The bucket that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: GJTjehCFxJLzJgtCQYlhNlZwQpgPEJOG
          body: {code: 8002, message: This bucket does not exist.}
    effects: [{action: update, type: bucket, name: this, target: =this}]
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("bucket-2", this)'}

  DELETE /api/v1/projects/{project}/views/{view}/buckets/{bucket}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has DELETE /api/v1/projects/{project}/views/{view}/buckets/{bucket}.
      record: Record DELETE /api/v1/projects/{project}/views/{view}/buckets/{bucket}.
    action: delete
    entity: bucket
    find:
      project: =row("project", path.project)
      view: =one(where(list(row("view", path.view)), has(it.project_id, project.id)))
      this: =row("bucket", path.bucket)
    checks:
      - when: =not project
        reason: unknown-reference
        detail: The project that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: KmvyjNbAvZaNYZAAlUJhCgUEUbqdCjYY
          body: {code: 3001, message: This project does not exist.}
      - when: =not view
        reason: unknown-reference
        detail: The view that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: iMyqcQRXJZXqegAkgnFrJphxsDfFYPym
          body: {code: 3014, message: This project view does not exist.}
      - when: =not this
        reason: unknown-reference
        detail: The bucket that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: GJTjehCFxJLzJgtCQYlhNlZwQpgPEJOG
          body: {code: 8002, message: This bucket does not exist.}
    effects: [{action: delete, type: bucket, target: =this}]
    answer: {status: 204}

  GET /api/v1/user/sessions/{session}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has GET /api/v1/user/sessions/{session}.
      record: Record GET /api/v1/user/sessions/{session}.
    action: read
    entity: session
    find: {this: '=row("session", path.session)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The session that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: GJTjehCFxJLzJgtCQYlhNlZwQpgPEJOG
          body: {code: 8002, message: This session does not exist.}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("session", this)'}

  PATCH /api/v1/user/sessions/{session}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PATCH /api/v1/user/sessions/{session}.
      record: Record PATCH /api/v1/user/sessions/{session}.
    action: update
    entity: session
    find: {this: '=row("session", path.session)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The session that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: GJTjehCFxJLzJgtCQYlhNlZwQpgPEJOG
          body: {code: 8002, message: This session does not exist.}
    effects: [{action: update, type: session, name: this, target: =this}]
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("session", this)'}

  PUT /api/v1/user/sessions/{session}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PUT /api/v1/user/sessions/{session}.
      record: Record PUT /api/v1/user/sessions/{session}.
    action: update
    entity: session
    find: {this: '=row("session", path.session)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The session that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: GJTjehCFxJLzJgtCQYlhNlZwQpgPEJOG
          body: {code: 8002, message: This session does not exist.}
    effects: [{action: update, type: session, name: this, target: =this}]
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("session", this)'}

  DELETE /api/v1/user/sessions/{session}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has DELETE /api/v1/user/sessions/{session}.
      record: Record DELETE /api/v1/user/sessions/{session}.
    action: delete
    entity: session
    find: {this: '=row("session", path.session)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The session that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: GJTjehCFxJLzJgtCQYlhNlZwQpgPEJOG
          body: {code: 8002, message: This session does not exist.}
    effects: [{action: delete, type: session, target: =this}]
    answer: {status: 204}

  PATCH /api/v1/projects/{project}/views/{view}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PATCH /api/v1/projects/{project}/views/{view}.
      record: Record PATCH /api/v1/projects/{project}/views/{view}.
    action: update
    entity: view
    find: {project: '=row("project", path.project)', this: '=row("view", path.view)'}
    checks:
      - when: =not project
        reason: unknown-reference
        detail: The project that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: KmvyjNbAvZaNYZAAlUJhCgUEUbqdCjYY
          body: {code: 3001, message: This project does not exist.}
      - when: =not this
        reason: unknown-reference
        detail: The view that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: iMyqcQRXJZXqegAkgnFrJphxsDfFYPym
          body: {code: 3014, message: This project view does not exist.}
    effects: [{action: update, type: view, name: this, target: =this, set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}}]
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("view", this)'}

  PUT /api/v1/projects/{project}/views/{view}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PUT /api/v1/projects/{project}/views/{view}.
      record: Record PUT /api/v1/projects/{project}/views/{view}.
    action: update
    entity: view
    find: {project: '=row("project", path.project)', this: '=row("view", path.view)'}
    checks:
      - when: =not project
        reason: unknown-reference
        detail: The project that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: KmvyjNbAvZaNYZAAlUJhCgUEUbqdCjYY
          body: {code: 3001, message: This project does not exist.}
      - when: =not this
        reason: unknown-reference
        detail: The view that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: iMyqcQRXJZXqegAkgnFrJphxsDfFYPym
          body: {code: 3014, message: This project view does not exist.}
    effects: [{action: update, type: view, name: this, target: =this, set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}}]
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("view", this)'}

  DELETE /api/v1/projects/{project}/views/{view}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has DELETE /api/v1/projects/{project}/views/{view}.
      record: Record DELETE /api/v1/projects/{project}/views/{view}.
    action: delete
    entity: view
    find: {project: '=row("project", path.project)', this: '=row("view", path.view)'}
    checks:
      - when: =not project
        reason: unknown-reference
        detail: The project that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: KmvyjNbAvZaNYZAAlUJhCgUEUbqdCjYY
          body: {code: 3001, message: This project does not exist.}
      - when: =not this
        reason: unknown-reference
        detail: The view that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: iMyqcQRXJZXqegAkgnFrJphxsDfFYPym
          body: {code: 3014, message: This project view does not exist.}
    effects: [{action: delete, type: view, target: =this}]
    answer: {status: 204}

forecast:
  strict: 88

  best_effort: 97

sockets:
  /api/v1/ws:
    opening: [{data: '{"action":"auth.success","success":true}', after: 1}]
